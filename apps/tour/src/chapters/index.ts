import type { Chapter } from '../chapter.ts'
import { appStore } from './app-store.ts'
import { governance } from './governance.ts'
import { review } from './review.ts'
import { undo } from './undo.ts'

export const CHAPTERS: Chapter[] = [governance, undo, appStore, review]
