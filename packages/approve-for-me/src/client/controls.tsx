import { type ReactNode, useId } from 'react'

/**
 * A setting's label and hint beside its control. `children` receives the attributes that associate the control with
 * them.
 */
export function SettingRow({
  label,
  hint,
  children,
}: {
  label: string
  hint: ReactNode
  children: (controlProps: { id: string; 'aria-describedby': string }) => ReactNode
}) {
  const id = useId()
  return (
    <div className="afm-row">
      <div>
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} className="afm-hint">
          {hint}
        </p>
      </div>
      {children({ id, 'aria-describedby': `${id}-hint` })}
    </div>
  )
}

interface SelectProps<Value extends string> {
  id?: string
  'aria-label'?: string
  value: Value
  options: readonly (readonly [value: Value, label: string])[]
  onChange: (value: Value) => void
}

export function Select<Value extends string>({ options, onChange, ...rest }: SelectProps<Value>) {
  return (
    <span className="afm-select">
      <select {...rest} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </span>
  )
}

export type Tone = 'good' | 'bad' | 'warn' | 'plain'

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <span className="afm-badge" data-tone={tone}>
      {children}
    </span>
  )
}

/** Renders name and value pairs, omitting those with an empty value. */
export function DescriptionList({ items }: { items: [name: string, value: ReactNode][] }) {
  return (
    <dl className="afm-facts">
      {items.map(([name, value]) =>
        value ? (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  )
}

export function Alert({ children }: { children: ReactNode }) {
  return (
    <p className="afm-alert" role="alert">
      {children}
    </p>
  )
}
