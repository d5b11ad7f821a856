/** Converts times to the browser's zone and applies the filter form. The page is readable without it. */
export const SCRIPT = `
const timeFormat = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' })
const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long', hourCycle: 'h23' })
for (const time of document.querySelectorAll('time')) {
  const date = new Date(time.dateTime)
  if (!isNaN(date)) time.textContent = ('clock' in time.dataset ? timeFormat : dateTimeFormat).format(date)
}
const form = document.getElementById('filters')
if (form) {
  const rows = [...document.querySelectorAll('.row')].map((row) => [row, row.textContent.toLowerCase()])
  const sessions = document.querySelectorAll('.session')
  form.hidden = false
  form.onsubmit = () => false
  form.oninput = () => {
    const { text, show, tool, kind } = Object.fromEntries(new FormData(form))
    let visibleCount = 0
    for (const [row, content] of rows) {
      const data = row.dataset
      const matchesFilters = (!show || data.show.split(' ').includes(show)) && (!tool || data.tool === tool) && (!kind || data.kind === kind)
      row.hidden = !(matchesFilters && content.includes(text.trim().toLowerCase()))
      if (!row.hidden) visibleCount++
    }
    for (const session of sessions) session.hidden = !session.querySelector('.row:not([hidden])')
    form.querySelector('output').value = visibleCount === rows.length ? '' : visibleCount + ' of ' + rows.length + ' shown'
  }
}
`
