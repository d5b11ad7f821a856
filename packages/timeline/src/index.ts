export { type Markup, markup } from './markup.ts'
export * from './page.ts'
export * from './timeline.ts'
export type { TimelineCall, TimelineItem } from './session-tree.ts'
