const EXPLANATIONS = {
  subagent: 'a subagent cannot ask. Report back, so that the main agent can make the call itself.',
  unattended:
    'nobody is there to ask: this run is unattended (headless, or no page is open). ' +
    'The user can repeat the request in the dsh web app, or do this step by hand.',
  'no-service': 'this host has no approval service. The user can do this step by hand.',
  never:
    'this session shows no prompts (Full access, or the approval policy "never"). ' +
    'The user can switch to Workspace Write and repeat the request.',
}

export type PromptUnavailableReason = keyof typeof EXPLANATIONS

/** States the cause and the next step. The host's own message would say that the user refused. */
export function explainPromptUnavailable(reason: PromptUnavailableReason): string {
  return `The call did not run: it needs approval, and ${EXPLANATIONS[reason]}`
}
