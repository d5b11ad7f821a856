export const STYLE = `
:root { color-scheme: light dark; --background: light-dark(#f6f7f9, #14171c); --card: light-dark(#fff, #1c2027);
  --text: light-dark(#1b1f27, #e4e7ec); --dim: light-dark(#596273, #9aa3b2); --border: light-dark(#e0e3e9, #2f3540);
  --link: light-dark(#1f56c4, #8ab4ff); --success: light-dark(#17703c, #6fd394); --danger: light-dark(#b42318, #ff8f85);
  --warning: light-dark(#8a5a00, #f0bd5a) }
* { box-sizing: border-box }
[hidden] { display: none !important }
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 72rem; background: var(--background); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
a { color: var(--link) }
h1 { margin: 0 0 .25rem; font-size: 1.4rem }
p { margin: .25rem 0 }
code { font: .875rem/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; white-space: pre-wrap }
nav, form { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center }
nav { justify-content: space-between; margin-bottom: 1rem }
input, select, button { padding: .35rem .6rem; max-width: 100%; border: 1px solid var(--border); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit }
input { flex: 1 1 14rem }
button, summary { cursor: pointer }
.dim, time, dt { color: var(--dim) }
.alert { color: var(--danger); font-weight: 600 }
.count { white-space: nowrap }
.narrow { margin: 12vh auto; max-width: 30rem }
.narrow form { margin: 1rem 0 }
#filters { position: sticky; top: 0; z-index: 1; padding: .75rem 0; background: var(--background) }
ol { margin: 0; padding: 0 }
/* With display: list-item, hiding a row renumbers all later ones, which takes seconds for thousands of rows. */
li { display: block }
.session, table { margin-top: .75rem; border: 1px solid var(--border); border-radius: 8px; background: var(--card) }
.session > summary, th, td { padding: .5rem .75rem }
.session .session { margin: .25rem 0 .5rem clamp(.5rem, 3vw, 2rem); border-width: 1px 0 1px 3px;
  border-radius: 0; border-left-color: var(--link) }
/* Only the rows near the screen are laid out. */
.row { border-top: 1px solid var(--border); content-visibility: auto; contain-intrinsic-size: auto 2.3rem }
.row summary { display: grid; grid-template-columns: 4.2rem 6.6rem 7.5rem minmax(0, 1fr); gap: 0 .6rem;
  padding: .4rem .75rem; align-items: baseline }
.row summary::-webkit-details-marker { display: none }
.row summary:hover { background: color-mix(in srgb, var(--link) 7%, transparent) }
.row summary:focus-visible { outline-offset: -2px }
.row summary > p { grid-column: 4; margin: 0; font-size: .875rem }
.row details:not([open]) code { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden }
time { font-variant-numeric: tabular-nums; font-size: .875rem }
.badge { justify-self: start; padding: 0 .5rem; border-radius: 1rem; font-size: .8rem; font-weight: 600;
  background: color-mix(in srgb, currentColor 12%, transparent); white-space: nowrap }
.success { color: var(--success) } .danger { color: var(--danger) } .warning { color: var(--warning) }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .1rem 1rem; margin: 0;
  padding: .5rem .75rem; background: var(--background); font-size: .875rem }
dd { margin: 0 }
table { width: 100%; border-spacing: 0; text-align: left }
th { min-width: 6rem }
td { border-top: 1px solid var(--border) }
@media (max-width: 44rem) {
  #filters { position: static }
  .row summary { grid-template-columns: auto auto minmax(0, 1fr) }
  .row summary > code, .row summary > p { grid-column: 1 / -1 }
}
`
