import type { Invocation, ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { DESTROYS_RESOURCE, PRINTS_CREDENTIAL, REMOTE } from './define.ts'

/**
 * These programs have thousands of subcommands and all use the network, so none is ever a read. A verb can raise a
 * hazard, but proves nothing.
 */
const DESTRUCTIVE_VERB =
  /(?:^|:|^batch-|^force-|^admin-)(?:delete|destroy|terminate|purge|rm|rb|remove$|del$|deletefile|rmdirs?|undeploy|deregister|teardown|schedule-key-deletion)(?:$|-)/
/** A deletion with one of these words removes no resource. */
const NON_RESOURCE_WORD =
  /^(?:delete-(?:messages?|message-batch|tags)|config|configure|alias|extension|components|plugins?|context|cache)$/
const NON_DESTRUCTIVE_VERB =
  /^(?:list|ls|get|describe|show|create|update|put|set|add|cp|copy|sync|deploy|run|invoke|logs?|start|stop|help|exec|ssh|read|tail)(?:$|-)/
const CREDENTIAL_COMMAND = new RegExp(
  [
    'secretsmanager (?:batch-)?get-secret-value|configure export-credentials|configure get \\S*(?:secret|token)',
    'auth (?:application-default )?print-\\w+-token|secrets versions access|account get-access-token|keyvault secret (?:show|download)',
    'storage account keys list|auth[: ]token$|sts get-session-token',
  ].join('|'),
)

/** The subcommand's words: the arguments that are neither a flag nor a flag's value. */
function getSubcommandWords({ args }: Invocation): string[] {
  const isValue = (index: number): boolean =>
    /^-(?!-?(?:q|y|f|m|quiet|yes|force|debug|no-[\w-]+)$)[^=]*$/.test(args[index - 1]?.text ?? '')
  return args.flatMap(({ text }, index) => (text.startsWith('-') || isValue(index) ? [] : [text])).slice(0, 6)
}

function analyzeCloudCommand(invocation: Invocation): void {
  const words = getSubcommandWords(invocation)
  // `gcloud run` and `aws logs` are groups, not verbs.
  const verb = words.find(
    (word, index) =>
      DESTRUCTIVE_VERB.test(word) ||
      (NON_DESTRUCTIVE_VERB.test(word) && (index > 0 || !/^(?:run|logs|deploy)$/.test(word))),
  )
  const line = words.join(' ')
  const mirrors =
    /\br?sync\b/.test(line) &&
    (invocation.name === 'rclone' || invocation.hasFlag('--delete', '-d', '--delete-unmatched-destination-objects'))
  const resets = /\b(?:db reset|pg:reset|firestore:delete|database:remove)\b/.test(line)
  if (words.at(-1) === 'help') return
  if (mirrors || resets || (verb && DESTRUCTIVE_VERB.test(verb)))
    invocation.setEffect(
      words.some((word) => NON_RESOURCE_WORD.test(word)) ? 'write network destructive' : DESTROYS_RESOURCE,
    )
  if (CREDENTIAL_COMMAND.test(line) || invocation.hasFlag('--with-decryption')) invocation.addEffect(PRINTS_CREDENTIAL)
  const copyIndex = words.findIndex((word) => /^(?:cp|mv|sync|rsync|copy)$/.test(word))
  const [source, target] =
    copyIndex < 0
      ? []
      : invocation.operands.slice(invocation.operands.findIndex(({ text }) => text === words[copyIndex]) + 1)
  if (source && !source.text.includes(':')) invocation.recordPaths(source, 'read', 'some')
  if (target && !target.text.includes(':')) invocation.recordPaths(target, 'write', 'some')
}

const CLOUD_CLI: ProgramTable = {
  is: REMOTE,
  flags: '* --delete --force',
  instead: { '--dry-run --dryrun --help -h': REMOTE },
  probes: '--version',
  analyze: analyzeCloudCommand,
}

export const createCloudTables = (): ProgramTables => ({
  [`aws gcloud gsutil az doctl linode-cli hcloud oci ibmcloud scw aliyun eksctl heroku fly flyctl vercel netlify wrangler firebase
    supabase railway render neonctl pscale turso s3cmd s5cmd mc rclone azcopy b2 argocd flux velero sam amplify eb copilot stripe
    databricks openstack consul nomad etcdctl influx cf`]: CLOUD_CLI,
})
