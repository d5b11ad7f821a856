import { expect, it } from 'vitest'
import { omitHereDocuments } from '../src/reviewer/summary.ts'

it.each([
  "cat > ~/a <<'EOF'\n%EOF",
  'cat <<END >> "$HOME/a b"\n%END\nls',
  'mkdir -p ~/x && sudo tee -a ~/x/a > /dev/null << "EOF"\n%EOF\n',
  'cd ~\ncat > a <<A\n%A\ncat > b <<B\n%B',
])('omits the file content from %j', (command) => {
  expect(omitHereDocuments(command.replaceAll('%', 'one\n\nEOF two\n'))).toBe(
    command.replaceAll('%', '<13 characters>\n'),
  )
})

it.each([
  'bash <<EOF\nreboot\nEOF',
  'cat <<EOF | sh\nreboot\nEOF',
  'cat > a <<EOF\n$(reboot)\nEOF',
  'cat > a <<EOF\nEO\\\nF\nreboot\nEOF',
  'sh -c "$(cat <<EOF\nreboot\nEOF\n)"',
  "echo '\ncat > a <<EOF\n'; reboot; echo '\nEOF\n'",
  'cat a # <<EOF\nreboot\nEOF',
  'cat > a <<EOF\nnever ended',
])('keeps the executable text in %j', (command) => {
  expect(omitHereDocuments(command)).toBe(command)
})
