import type { Invocation, ProgramTables } from '../analysis/invocation.ts'
import { getBaseName } from '../analysis/paths.ts'
import { dropStaticPrefix, getStaticPrefix, type Word } from '../argv/word.ts'
import { DESTROYS_RESOURCE, REMOTE, REMOTE_WRITE } from './define.ts'

export const DELETES_REMOTELY = 'write network destructive'

export const createNetworkTables = (): ProgramTables => ({
  curl: {
    is: REMOTE,
    flags: `* -o|--output=write -O|--remote-name --output-dir=cwd -D|--dump-header=write -c|--cookie-jar=write -T|--upload-file=read
      -d|--data-binary|--data-urlencode|--json|--data= --data-raw= -F|--form= -H|--header= -X|--request= -u|--user= -A= -e= -b= -m=
      -w= -x= -K|--config=read --url=`,
    probes: '--version -V --help -h',
    analyze: analyzeCurl,
  },
  wget: {
    is: 'local-write network',
    flags:
      '* -O|--output-document=write -o|--output-file=write -P|--directory-prefix=cwd --post-file=read --body-file=read -i=read --method= --header= -t= -T=',
    analyze(invocation) {
      if (!invocation.hasFlag('--output-document', '--spider'))
        invocation.recordPaths(invocation.operands.map(getBaseName), 'write')
      applyHttpMethod(invocation, invocation.getFlagValues('--method')[0])
    },
  },
  'http https xh': {
    is: REMOTE,
    flags: '* -o|--output=write -a=',
    analyze: (invocation) => applyHttpMethod(invocation, invocation.operands[0]),
  },
  'ping ping6 traceroute mtr dig host nslookup whois nc ncat netcat socat telnet ftp sftp nmap ssh-keyscan ssh-copy-id mosh ab wrk grpcurl':
    { is: REMOTE, flags: '*', probes: '' },
})

/** Sets the effect from the HTTP `method`. A DELETE raises no hazard on localhost, or without `targetsResource`. */
export function applyHttpMethod(invocation: Invocation, method: Word | undefined, targetsResource = true): void {
  const methodName = method?.text.toUpperCase() ?? ''
  const isLocalhost = invocation.args.some(({ text }) =>
    /^(?:https?:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?:[:/]|$)|^:\d/.test(text),
  )
  if (methodName === 'DELETE')
    invocation.setEffect(targetsResource && !isLocalhost ? DESTROYS_RESOURCE : DELETES_REMOTELY)
  else if (/^(?:POST|PUT|PATCH)$/.test(methodName)) invocation.setEffect(REMOTE_WRITE)
}

function analyzeCurl(invocation: Invocation): void {
  for (const value of invocation.getFlagValues('--data', '--form', '--header')) {
    const upload = /^(?:[\w-]+=?)?[@<]/.exec(getStaticPrefix(value))?.[0]
    if (upload) invocation.recordPaths(dropStaticPrefix(value, upload.length), 'read')
  }
  for (const url of [...invocation.operands, ...invocation.getFlagValues('--url')]) {
    if (url.text.startsWith('file://')) invocation.recordPaths(dropStaticPrefix(url, 'file://'.length), 'read')
    if (invocation.hasFlag('--remote-name') && url.text.includes('://'))
      invocation.recordPaths(getBaseName(url), 'write')
  }
  if (invocation.hasFlag('--data', '--data-raw', '--form', '--upload-file')) invocation.setEffect(REMOTE_WRITE)
  applyHttpMethod(invocation, invocation.getFlagValues('--request').at(-1))
}
