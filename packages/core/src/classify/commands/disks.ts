import type { ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { DELETES, WIPES_DISK } from './define.ts'

/** Formatting an image file in a project is ordinary; formatting a device is not. */
const DISK_FORMATTER: ProgramTable = {
  is: WIPES_DISK,
  flags: '*',
  analyze(invocation) {
    const images = invocation.operands.filter(({ text }) => /\.(?:img|raw|ext\d|iso|bin)$/.test(text))
    if (images.length === 0 || invocation.args.some(({ text }) => text.startsWith('/dev/'))) return
    invocation.setEffect(DELETES)
    invocation.recordPaths(images, 'write')
  },
}

export const createDiskTables = (): ProgramTables => ({
  [`mkfs mke2fs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs newfs_msdos mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs
    mkfs.vfat mkfs.fat mkfs.ntfs mkfs.exfat mkfs.f2fs mkfs.msdos`]: DISK_FORMATTER,
  'blkdiscard lvremove vgremove pvremove': WIPES_DISK,
  wipefs: { flags: '*', when: { '-a|--all -o|--offset=': WIPES_DISK }, instead: { '-n|--no-act': 'unknown' } },
  'sgdisk sfdisk': { flags: '*', when: { '-Z|--zap-all -z|--zap -o|--clear --delete': WIPES_DISK } },
  parted: {
    flags: '*',
    analyze(invocation) {
      if (invocation.operands.some(({ text }) => /^(?:mklabel|mktable|rm)\b/.test(text)))
        invocation.setEffect(WIPES_DISK)
    },
  },
  cryptsetup: { flags: '*', commands: { 'luksFormat luksErase erase': WIPES_DISK } },
  'zfs zpool': { commands: { 'destroy rollback labelclear': WIPES_DISK } },
  btrfs: { commands: { 'subvolume sub': { commands: { 'delete del': WIPES_DISK } } } },
  fastboot: { flags: '* -s=', when: { '-w': WIPES_DISK }, commands: { 'erase format': WIPES_DISK } },
  nvme: { commands: { 'format sanitize': WIPES_DISK } },
  mdadm: { flags: '*', when: { '--zero-superblock': WIPES_DISK } },
})
