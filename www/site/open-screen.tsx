import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { lang, withMessages, words } from "../locales/text";
import { Button } from "../ui/button";
import { explain } from "../ui/errors";
import type { ScreenName, ScreenProps } from "../ui/navigation";
import { SCREEN_CODE } from "./screens";

const t = words("site");

function Failure({ error }: { error: unknown }) {
  return (
    <div class="waiting">
      <p role="alert">{explain(lang.value, error)}</p>
      <Button label={t("reload")} run={() => location.reload()} />
    </div>
  );
}

/** One visit to a screen, which keeps the input that it began with. */
export function OpenScreen({ name, input }: { name: ScreenName; input: ScreenProps }) {
  const area = useRef<HTMLElement>(null);
  const [content, setContent] = useState<ComponentChildren>();
  const [fault] = useErrorBoundary();
  useLayoutEffect(() => {
    area.current?.focus({ preventScroll: true });
    withMessages(lang.value, SCREEN_CODE[name]()).then(
      ({ default: Screen }) => setContent(<Screen {...input} />),
      (error) => setContent(<Failure error={error} />),
    );
  }, []);
  return (
    <section id="screen" tabindex={-1} ref={area}>
      {content ? (
        <div>{fault ? <Failure error={fault} /> : content}</div>
      ) : (
        <p class="waiting slowly">{t("loading")}</p>
      )}
    </section>
  );
}
