import type { Invocation, ProgramTables } from '../analysis/invocation.ts'
import { getDynamicSegments } from '../argv/word.ts'
import { defineFileReader, defineQuery, DELETES } from './define.ts'

export const createSystemTables = (): ProgramTables => ({
  'whoami uname logname tty': defineQuery('*', { prints: 'name', selfContained: true }),
  nproc: defineQuery('*', { prints: 'number', selfContained: true }),
  id: defineQuery('*', { prints: 'name', selfContained: true }),
  'users who last': defineFileReader('* -# -n= -f|--file=read', { selfContained: true }),
  [`groups w uptime free vmstat iostat mpstat lscpu lsblk lsmem lsusb lspci lsmod lsb_release getconf locale
    hostid pidof pstree tput clear uuidgen lsns ipcs`]: defineQuery('*', { selfContained: true }),
  arch: defineQuery('', { operands: '', prints: 'name', selfContained: true }),
  pgrep: defineQuery('-aflnoxciv -u= -U= -P= -g= --full --list-full --list-name --count --exact', {
    selfContained: true,
    analyze(invocation) {
      if (!invocation.hasFlag('-a', '-l', '--list-full', '--list-name')) invocation.setOutputType('number')
    },
  }),
  ps: {
    is: 'read',
    flags: '* -o|-O|--format= -p|--pid= --ppid= -u|-U|--user= -C= -g= -G= -t= --sort=',
    selfContained: true,
    analyze: analyzePs,
  },
  top: defineQuery('-bcHiS -n= -l= -o= -p= -u= -d= -s= -w?'),
  lsof: defineQuery('-nPtablRUwV -i? -p= -u= -c= -d= -s? -F?', { selfContained: true }),
  netstat: defineQuery('-tulnpaerisvWx46 -f=', { selfContained: true }),
  ss: defineQuery('-tulnpaesxoiHm46 --listening --tcp --udp --numeric --processes --all', { selfContained: true }),
  getent: { commands: { 'passwd group services protocols': defineQuery('') } },
  'date gdate': {
    is: 'read',
    flags: '-uRjn --utc --rfc-email -I|--iso-8601? --rfc-3339= -d|--date= -r|--reference= -v= -f|--file=read',
    when: { '-s|--set=': 'local-write' },
    selfContained: true,
    analyze: analyzeDate,
  },
  hostname: defineQuery('-sI --short --all-ip-addresses', { operands: '', prints: 'name', selfContained: true }),
  ifconfig: defineQuery('-a -l', { operands: 'text' }),
  ip: {
    syntax: 'long',
    flags: '-4 -6 -o -s -d -j -p -c -br -brief -json',
    commands: {
      'a addr address l link r route n neigh rule': { is: 'read', commands: { 'show list ls get': defineQuery('') } },
    },
  },
  sysctl: defineQuery('-aAnNehb --all', {
    analyze(invocation) {
      if (invocation.operands.some(({ text, segments }) => segments || text.includes('=')))
        invocation.setEffect('local-write')
    },
  }),
  dmesg: defineQuery('-THkxtew --ctime --human --color? -l|--level=', { when: { '-c -C|--clear': DELETES } }),
  mount: defineQuery('-l -t=', { operands: '' }),
  man: defineFileReader('-wkfa'),
  journalctl: defineQuery(
    `-efrxkqam --no-pager --user --system --disk-usage --list-boots --utc --reverse --follow -b|--boot? -u|--unit= -n|--lines= -S|--since=
    -U|--until= -p|--priority= -o|--output= -g|--grep= -t=`,
    { when: { '--vacuum-time= --vacuum-size= --vacuum-files=': DELETES } },
  ),
  systemctl: {
    is: 'read',
    everywhere: {
      flags: '-alq --user --all --no-pager --no-legend --failed --full --quiet --now -t|--type= --state= -n|--lines=',
    },
    commands: {
      'status is-active is-enabled is-failed is-system-running list-units list-unit-files list-timers list-sockets list-dependencies':
        defineQuery(''),
      'start stop restart reload enable disable mask unmask daemon-reload kill': 'local-write',
    },
  },
  'timedatectl hostnamectl': { is: 'read', commands: { status: defineQuery('') } },
  crontab: {
    is: 'local-write',
    flags: '* -u=',
    when: { '-r': 'local-write destroy-resource: removes every scheduled job' },
    analyze(invocation) {
      if (invocation.args.length === 1 && invocation.hasFlag('-l')) invocation.setEffect('read')
    },
  },
  'kill pkill killall': { is: 'local-write: signals processes', flags: '*', probes: '-l' },
  'shutdown reboot halt poweroff': { is: 'local-write', flags: '*', probes: '' },
  'userdel deluser groupdel atrm lprm ipcrm': DELETES,
  'iptables ip6tables': { flags: '*', when: { '-F|--flush -X -D|--delete': DELETES } },
  'nvidia-smi': defineQuery('-Lq --list-gpus --query-gpu= --format=', { operands: '' }),
})

/** BSD's `ps e` and `ps -E` add each process's environment. On Linux `-e` only selects every process. */
function analyzePs(invocation: Invocation): void {
  // Linux reads `-aux` as BSD options too.
  const bsdOptions = [...invocation.operands, ...invocation.args.filter(({ text }) => /^-[a-z]*x/i.test(text))]
  const printsEnvironment =
    invocation.hasFlag('-E') ||
    invocation.getFlagValues('--format').some(({ text }) => /env/i.test(text)) ||
    bsdOptions.some(({ text }) => /^-?[a-z]+$/i.test(text) && text.includes('e')) ||
    invocation.args.some((word) => getDynamicSegments(word).some((segment) => segment.type !== 'number'))
  if (printsEnvironment) invocation.setEffect("unknown: can print processes' environments, which can hold secrets")
}

function analyzeDate(invocation: Invocation): void {
  if (!invocation.hasFlag('-j') && invocation.operands.some(({ text }) => !text.startsWith('+')))
    invocation.setEffect('local-write: sets the clock')
  const format = invocation.operands[0]?.text ?? ''
  if (/^\+(?:%[sYmdHMSNj])+$/.test(format)) invocation.setOutputType('number')
  else if (/^\+%[A-Za-z](?:%[A-Za-z]|[-_:TZ])*$/.test(format)) invocation.setOutputType('name')
}
