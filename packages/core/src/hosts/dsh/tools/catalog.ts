// Every built-in tool of the supported dsh versions. A key holds several names, separated by whitespace.
import type { EffectText } from '../../../types/classification.ts'
import {
  combineMappers,
  isRecord,
  mapByArgument,
  mapCode,
  mapEffect,
  mapFile,
  mapFileUrl,
  mapShell,
  mapString,
  type ToolMapper,
} from './mappers.ts'

const mapRead = mapEffect('read')
const mapNetwork = mapEffect('unknown network')
const mapDelegation = mapEffect('unknown: sets agents to work, whose calls are judged one by one')
const mapDesktopControl = mapEffect("unknown: operates desktop applications, under dsh's own consent for each")
const mapPublication = mapEffect('write network: publishes to a chat')
const mapScheduleChange = mapEffect('local-write: changes scheduled prompts, whose calls are judged when they run')
const mapScheduleDeletion = mapEffect('local-write destructive: deletes a scheduled prompt')

/** An approved escalation also covers the program's tool calls, so an escalating program is never a read. */
const mapProgramEscalation: ToolMapper = (args, label) =>
  (args.sandbox_permissions ?? undefined) === undefined
    ? []
    : mapEffect('unknown: asks for wider sandbox permissions for itself and its tool calls')(args, label)

/** `image.source` is a URL, an attachment id, or the path of an image that the search uploads. */
const mapSearchImage: ToolMapper = ({ image }, label) =>
  isRecord(image) && !/^(?:https?:|(?:sha256:)?[\da-f]{64}$)/i.test(String(image.source))
    ? mapFile('source', 'read')(image, label)
    : []

const EDITOR_COMMANDS = new Map([
  ['view', mapFile('path', 'read')],
  ['create', mapFile('path', 'write', 'file_text')],
  ['str_replace', mapFile('path', 'write', 'new_str')],
  ['insert', mapFile('path', 'write', 'new_str')],
])

export const TOOL_CATALOG: Record<string, ToolMapper | EffectText> = {
  // Shells and programs
  bash: mapShell('command', 'bash'),
  pwsh: mapShell('command', 'powershell'),
  terminal_send: combineMappers(
    mapEffect('unknown: types into a terminal, whose directory and program are not known'),
    mapShell('text', 'bash'),
  ),
  terminal_open: 'local-write: starts a terminal, whose input is judged when it is sent',
  'terminal_list terminal_read user_terminal_list user_terminal_read job_list job_output': 'read',
  'job_kill interrupt_agent terminal_close terminal_signal': 'local-write: stops work that the session started',
  run_code: combineMappers(mapProgramEscalation, mapCode('code', 'typescript', ['tools', 'inspect', 'ToolCallError'])),
  cua_run_code: combineMappers(mapDesktopControl, mapCode('code', 'typescript', ['cua', 'inspect'])),
  cua: mapDesktopControl,
  workflow: combineMappers(
    mapDelegation,
    mapCode('script', 'javascript', ['agent', 'pipeline', 'parallel', 'phase', 'log', 'args']),
  ),

  // Files
  'read read_image lsp': mapFile('file_path', 'read'),
  write: mapFile('file_path', 'write', 'content'),
  edit: mapFile('file_path', 'write', 'new_string'),
  str_replace_editor: mapByArgument('command', (command) => EDITOR_COMMANDS.get(command)),
  apply_patch: mapString('input', (patch, label) => [{ type: 'patch', label, patch }]),
  glob: mapString('pattern', (_, label) => mapRead({}, label), ['path']),
  grep: mapString(
    'pattern',
    (_, label, [path = '.', include]) => [{ type: 'search', label, path, ...(include && { include }) }],
    ['path', 'include'],
  ),
  'document_render office_render': mapFile('input', 'read'),
  'document_convert document_recalculate office_convert office_recalculate': combineMappers(
    mapFile('input', 'read'),
    mapEffect('local-write: writes a temporary file'),
  ),
  'present skill load_workspace_dependencies working_directory list_host': 'read',
  'enter_worktree create_worktree': 'local-write: enters a git worktree, and may create it and its branch',
  exit_worktree: "local-write: changes the session's working directory",
  change_host: 'local-write: selects the machine on which later calls run',

  // Session state
  'todo_write get_goal create_goal update_goal exit_plan_mode': "read: only changes the session's own notes",
  'team_task_create team_task_update timeline_tree timeline_tasks timeline_reply':
    "read: only changes the session's task board",
  'team_task_get team_task_list timeline_pull timeline_read schedule_list schedule_view': 'read',
  'list_session list_workspace session_search session_trace': 'read',
  'session_event_read session_event_search session_event_trace': 'read',
  'ask_user_question report propose_action': 'read: only passes a message',
  schedule_create: mapScheduleChange,
  schedule_delete: mapScheduleDeletion,
  schedule_edit: mapByArgument('action', (action) => (action === 'delete' ? mapScheduleDeletion : mapScheduleChange)),

  // Agents
  'list_agents wait_agent list_subagent_models': 'read',
  'subagent subagent_fork send_message session_send_message ralph spawn_teammate followup_task': mapDelegation,
  'subagent_codex subagent_claude_code subagent_oar': 'unknown: starts another coding agent, whose calls are not seen',

  // Plugins
  'cordis_inspect cordis_inspect_list cordis_inspect_query cordis_inspect_self': 'read',
  'cordis_define cordis_stop cordis_undefine': "local-write: changes the session's plugins without loading code",
  cordis_run: 'unknown load-code',
  plugin_manager: mapByArgument('action', (action) =>
    action.startsWith('list_') ? mapRead : mapEffect('unknown load-code'),
  ),
  plugin_market: 'unknown network: lists plugins, and installs none',

  // Network
  web_fetch: mapNetwork,
  web_search: combineMappers(mapNetwork, mapSearchImage),
  'list_mcp_resources list_mcp_resource_templates': 'unknown: queries an MCP server',
  read_mcp_resource: combineMappers(mapEffect('unknown: queries an MCP server'), mapFileUrl('uri')),
  'stagehand_navigate stagehand_tabs': combineMappers(mapNetwork, mapFileUrl('url')),
  'stagehand_extract stagehand_observe stagehand_screenshot': mapNetwork,
  stagehand_act: 'unknown network: acts on a web page',
  'im_history im_members im_read im_read_image': 'unknown network: reads a chat',
  im_read_file: 'local-write network: saves a file from a chat',
  'im_send im_reply': mapPublication,
  im_send_file: combineMappers(mapPublication, mapFile('path', 'read')),
}
