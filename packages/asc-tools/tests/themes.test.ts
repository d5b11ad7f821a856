import { readFileSync } from 'node:fs'
import { array, assert, constantFrom, property, shuffledSubarray, string } from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseKeywordTheme } from '../src/triage/keyword-themes.ts'
import { findThemes, FIXED_THEME } from '../src/triage/themes.ts'

const TOPICS = {
  timer: [
    'Timer resets when I lock the screen',
    'The timer resets after locking my phone',
    'countdown goes back to zero on the lock screen',
    '锁屏之后计时器就重置了',
  ],
  dark: [
    'Dark mode text is hard to read',
    "Can't read anything in the dark theme",
    '深色模式下文字看不清',
    '暗黑模式文字根本看不清楚',
  ],
  login: [
    'Cannot log in with Apple',
    'Sign in with Apple fails since the update',
    'Login keeps failing, please fix',
    '登录一直失败',
  ],
  calendar: [
    'Please add calendar integration',
    'Would love an integration with my calendar',
    'calendar integration when?',
  ],
  lunar: ['希望增加农历显示', '能不能显示农历日期', '农历显示不对'],
}
const UNRELATED_TEXTS = ['Thanks to Ada for the lovely icon', 'Invoice has the wrong VAT number', '🙂']
const TEXTS = [...Object.values(TOPICS).flat(), ...UNRELATED_TEXTS]
const groupTexts = (texts) =>
  findThemes(texts).map(({ members }) => members.map((index) => String(texts[index])).sort())

describe('themes', () => {
  it('groups paraphrases across English and Chinese, and leaves unrelated texts out', () => {
    expect(new Set(groupTexts(TEXTS))).toEqual(new Set(Object.values(TOPICS).map((texts) => texts.toSorted())))
    expect(findThemes(TOPICS.lunar)[0].name).toContain('农历显示')
  })

  it('tells problems apart by their topic rather than their symptom, and keeps complaints out of the praise', () => {
    const themes = [
      ['Crashes as soon as I open it', 'crash on startup', '一打开就闪退'],
      ['Tapping share makes it crash', 'Crashes when sharing a run', '点分享就崩溃'],
      ['Love it', 'Best app ever', '非常好用'],
      ['Great app but my streak vanished', 'Lost my streak overnight'],
      ['Not good', '不好用'],
    ]
    expect(new Set(groupTexts(themes.flat()))).toEqual(new Set(themes.map((texts) => texts.toSorted())))
  })

  it('makes one theme of a topic, however many people repeat each way to say it', () => {
    const phrasings = ['Battery dies within an hour of running', 'kills my battery even in the background', '太耗电了']
    const others = ['Typo on the settings page', 'Leaderboard is full of cheaters']
    const themes = findThemes([...phrasings, ...others].flatMap((text) => Array(50).fill(text)))
    expect(themes.map(({ members }) => members.length)).toEqual([150, 50, 50])
  })

  it('does not depend on the order of the rows', async () => {
    await assert(
      property(shuffledSubarray(TEXTS, { minLength: TEXTS.length }), (texts) => {
        expect(groupTexts(texts)).toEqual(groupTexts(TEXTS))
      }),
      { seed: 4, numRuns: 30 },
    )
  })

  it('counts no text twice, whatever the texts', async () => {
    await assert(
      property(array(constantFrom(...TEXTS)), array(string({ unit: 'grapheme' })), (knownTexts, randomTexts) => {
        const members = findThemes([...knownTexts, ...randomTexts]).flatMap((theme) => theme.members)
        expect(new Set(members).size).toBe(members.length)
      }),
      { seed: 4 },
    )
  })
})

describe('a report that a symptom has stopped', () => {
  const getThemeName = (text) => findThemes([text], [parseKeywordTheme('crash: crash, freeze, 闪退')])[0]?.name

  it.each([
    'Not crashing any more',
    'It doesn’t crash anymore',
    "Haven't had a single crash since Monday",
    'no more freezes, thank you',
    'The export crash is finally fixed',
    'It stopped crashing',
    '终于不闪退了',
    '更新后再也没有闪退',
  ])('is not a crash report: %s', (text) => {
    expect(getThemeName(text)).toBe(FIXED_THEME)
  })

  it.each([
    'Still crashing',
    "It won't stop crashing",
    "It hasn't stopped crashing",
    'The crash is not fixed',
    'Please fix the crash',
    'You said the crash was fixed',
    'I wish it would not crash',
    'The crash was fixed but it is back',
    "Doesn't open, crashes",
    "Doesn't crash any more, it freezes",
    '希望不再闪退',
    '闪退还是没有修复',
    '能不能不闪退了',
  ])('is not confused with a complaint: %s', (text) => {
    expect(getThemeName(text)).toBe('crash')
  })

  it('leaves the rest of the text to its own theme', () => {
    const themes = findThemes([
      'No more crashes but sync is slow',
      'Sync is slow',
      'Crashes at launch',
      'Crash on launch',
    ])
    expect(themes.map(({ members }) => members.toSorted((left, right) => left - right).join()).sort()).toEqual([
      '0,1',
      '2,3',
    ])
  })
})

describe('keyword themes', () => {
  const themes = ['Sync: sync, 同步', 'Sync conflicts: sync overwrite, lost edits'].map(parseKeywordTheme)

  it('match inflections and Chinese, prefer a phrase, and leave other texts to clustering', () => {
    const texts = [
      'Syncing takes ages',
      'iPad不同步',
      'it overwrites my note when syncing',
      'async font',
      'Font too small',
      'small font',
    ]
    expect(
      findThemes(texts, themes).map(({ name, members }) => [name, members.toSorted((left, right) => left - right)]),
    ).toEqual([
      [expect.stringContaining('font'), [3, 4, 5]],
      ['Sync', [0, 1]],
      ['Sync conflicts', [2]],
    ])
  })

  it('parse any text to a theme with keywords, or to an argument error', async () => {
    await assert(
      property(string({ unit: 'grapheme' }), string({ unit: 'grapheme' }), (name, keywords) => {
        let outcome
        try {
          outcome = parseKeywordTheme(`${name}:${keywords}`).keywords.length > 0
        } catch (error) {
          outcome = error.code
        }
        expect([true, 'ASC_INVALID_ARGUMENTS']).toContain(outcome)
      }),
      { seed: 4 },
    )
  })
})

describe.each(['recipes', 'transit'])('the model-labelled set %s', (name) => {
  const readFixture = (file) => readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8')
  const rows = readFixture(`feedback-${name}.txt`)
    .split('\n# ')
    .slice(1)
    .flatMap((section) => {
      const [label, ...texts] = section.trim().split('\n')
      return texts.map((text) => ({ text, label: label === 'none' ? text : label }))
    })

  /** Recall is the share of pairs with the same label that share a theme. Precision is the reverse. */
  function measurePairs(keywordThemes) {
    const themes = findThemes(
      rows.map(({ text }) => text),
      keywordThemes,
    )
    const countPairs = (groups) => [...groups].reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0)
    const groupByLabel = (indexes) => [...Map.groupBy(indexes, (index) => rows[index].label).values()]
    const correctPairs = countPairs(themes.flatMap(({ members }) => groupByLabel(members)))
    return {
      recall: correctPairs / countPairs(groupByLabel(rows.keys())),
      precision: correctPairs / countPairs(themes.map(({ members }) => members)),
    }
  }

  it("reaches a recall of 0.8 with a model's keyword themes", () => {
    const { recall, precision } = measurePairs(
      JSON.parse(readFixture('feedback-themes.json'))[name].map(parseKeywordTheme),
    )
    expect(recall).toBeGreaterThanOrEqual(0.8)
    expect(precision).toBeGreaterThanOrEqual(0.8)
  })
})
