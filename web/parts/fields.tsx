import type { InputHTMLAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

type FieldProps = InputHTMLAttributes<HTMLInputElement> & {
  label: string;
  hint?: string;
  /** Takes the focus when it appears. */
  focus?: boolean;
};

export function Field({ label, hint, focus, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const element = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (focus && element.current!.focus()), []);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} ref={element} class="input" aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** A text field, since the server also reads forms that `type="email"` refuses, such as `Ann <ann@example.com>`. */
export function AddressField(props: FieldProps): JSX.Element {
  return (
    <Field
      name="email"
      inputmode="email"
      autocapitalize="none"
      autocomplete="off"
      spellcheck={false}
      required
      {...props}
    />
  );
}

export function CodeField(): JSX.Element {
  return (
    <Field
      label="8-digit code"
      name="code"
      class="input code"
      inputmode="numeric"
      autocomplete="one-time-code"
      required
      focus
    />
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly (readonly [value: T, label: string])[];
  onChange(value: T): void;
}

export function Select<T>({ label, value, choices, onChange, bare }: ChoiceProps<T> & { bare?: boolean }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "spoken" : undefined}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]![0])}
      >
        {choices.map(([each, text]) => (
          <option key={text} value={String(each)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in view. */
export function Chips<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="row">
        {choices.map(([each, text]) => (
          <label key={text} class="chip">
            <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Check({ label, hint, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
