import { computeSha256 } from '@dsh-reins/core/base'
import { Markup, markup } from './markup.ts'
import { SCRIPT } from './script.ts'
import { STYLE } from './style.ts'

/** Allows the page's inline style and script by their hashes, and no external resource. */
export function getContentSecurityPolicy(): string {
  const formatHashSource = (source: string) => `'sha256-${computeSha256(source, 'base64')}'`
  return `default-src 'none'; style-src ${formatHashSource(STYLE)}; script-src ${formatHashSource(SCRIPT)}; img-src data:; base-uri 'none'; form-action 'self'`
}

/** Renders a time in UTC. The page's script converts it to the browser's time zone. */
export function renderTimeTag(isoTime: string, style: 'clock' | 'full' = 'full'): Markup {
  return style === 'clock'
    ? markup`<time datetime="${isoTime}" data-clock>${isoTime.slice(11, 19)}</time>`
    : markup`<time datetime="${isoTime}">${isoTime.slice(0, 19).replace('T', ' ')} UTC</time>`
}

/** Renders a complete HTML document that loads no other resource. */
export function renderPage(title: string, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${getContentSecurityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title} · Reins</title>
<style>${new Markup(STYLE)}</style>
<body>
${body}
<script>${new Markup(SCRIPT)}</script>
</body>
</html>`.text
}
