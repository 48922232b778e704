// A form that Enter submits, and that never leaves the page.
import type { ComponentChildren } from "preact";

interface FormProps {
  submit(): unknown;
  class?: string;
  children: ComponentChildren;
}

/** The browser checks nothing, since its messages would not be in the page's language. */
export function Form({ submit, ...rest }: FormProps) {
  const submitted = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return <form novalidate onSubmit={submitted} {...rest} />;
}

interface SubmitProps {
  label: string;
  /** It keeps the focus, and so still submits: the form must refuse too. */
  disabled?: boolean;
  autofocus?: boolean;
}

export function SubmitButton({ label, disabled, autofocus }: SubmitProps) {
  return (
    <button
      type="submit"
      class="primary"
      aria-disabled={disabled || undefined}
      autofocus={autofocus}
    >
      {label}
    </button>
  );
}
