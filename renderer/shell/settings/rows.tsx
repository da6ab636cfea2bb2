import type { ComponentChildren } from 'preact';
import { clamp } from '../../../game/core/maths';
import type { Range, Settings } from '../../platform/settings';
import { useApp } from '../../ui/app';
import { Stepper } from '../../ui/stepper';

type KeyOfType<Value> = keyof {
  [Key in keyof Settings as Settings[Key] extends Value ? Key : never]: true;
};

interface Captioned {
  label: string;
  hint?: string;
}

function Caption({ label, hint }: Captioned) {
  return (
    <span class="caption">
      <b>{label}</b>
      {hint && <small>{hint}</small>}
    </span>
  );
}

export function ActionRow({
  onClick,
  children,
  ...caption
}: Captioned & { onClick(): void; children?: ComponentChildren }) {
  return (
    <button type="button" class="setting selectable" onClick={onClick}>
      <Caption {...caption} />
      {children}
    </button>
  );
}

export function SwitchRow({
  isOn,
  onChange,
  ...caption
}: Captioned & { isOn: boolean; onChange(on: boolean): void }) {
  return (
    <button
      type="button"
      class="setting selectable"
      role="switch"
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      <Caption {...caption} />
      <span class="switch" aria-hidden="true">
        {isOn ? 'On' : 'Off'}
      </span>
    </button>
  );
}

export function ToggleRow({ setting, ...caption }: Captioned & { setting: KeyOfType<boolean> }) {
  const { settings } = useApp();
  return (
    <SwitchRow
      {...caption}
      isOn={settings.value[setting]}
      onChange={(on) => settings.change({ [setting]: on })}
    />
  );
}

interface SliderProps extends Captioned {
  range: Range;
  value: number;
  text: string;
  onChange(value: number): void;
}

function SliderRow({ range: { min, max, step }, value, text, onChange, ...caption }: SliderProps) {
  return (
    <div
      class="setting selectable"
      role="slider"
      tabIndex={0}
      aria-label={caption.label}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={text}
      style={{ '--level': (value - min) / (max - min) }}
    >
      <Caption {...caption} />
      <Stepper
        label={caption.label}
        canLower={value > min}
        canRaise={value < max}
        onStep={(way) => onChange(clamp(value + way * step, min, max))}
      >
        {text}
      </Stepper>
    </div>
  );
}

export function PercentRow({
  setting,
  ...rest
}: Captioned & { setting: KeyOfType<number>; range: Range }) {
  const { settings } = useApp();
  const value = settings.value[setting];
  return (
    <SliderRow
      {...rest}
      value={value}
      text={`${value}%`}
      onChange={(to) => settings.change({ [setting]: to })}
    />
  );
}

export function ChoiceRow<Key extends KeyOfType<string>>({
  setting,
  choices,
  ...caption
}: Captioned & { setting: Key; choices: readonly Settings[Key][] }) {
  const { settings } = useApp();
  const value = settings.value[setting];
  return (
    <SliderRow
      {...caption}
      range={{ min: 0, max: choices.length - 1, step: 1 }}
      value={choices.indexOf(value)}
      text={value[0].toUpperCase() + value.slice(1)}
      onChange={(index) => settings.change({ [setting]: choices[index] })}
    />
  );
}
