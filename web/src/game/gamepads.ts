// Gamepads, which can only be polled. Each steers one player, in the order of connecting.

import type { Direction, Input } from "../engine/protocol";

/** By their numbers in the standard layout: A, B, X, Y and Start. */
const KEYS: Record<number, string> = { 0: "enter", 1: "escape", 2: "shift", 3: "n", 9: "space" };
const CROSS: Record<number, Direction> = { 12: "up", 13: "down", 14: "left", 15: "right" };
const MIN_TILT = 0.6;

type Press = Extract<Input, { kind: "key" | "steer" }>;

function tiltOf({ axes: [across = 0, down = 0] }: Gamepad): Direction | undefined {
  if (Math.max(Math.abs(across), Math.abs(down)) < MIN_TILT) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

function pressesOf(pad: Gamepad, player: number): Press[] {
  const down = pad.buttons.flatMap((button, number) => (button.pressed ? [number] : []));
  const directions = [tiltOf(pad), ...down.map((number) => CROSS[number])].flatMap(
    (it) => it ?? [],
  );
  const keys = down.flatMap((number) => KEYS[number] ?? []);
  return [
    ...directions.map((direction): Press => ({ kind: "steer", player, direction, is_down: true })),
    ...keys.map((name): Press => ({ kind: "key", name, is_down: true })),
  ];
}

export function listenToGamepads(send: (input: Input) => void): void {
  let held = new Map<string, Press>();
  const poll = (): void => {
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    const now = new Map(pads.flatMap(pressesOf).map((press) => [JSON.stringify(press), press]));
    held.forEach((press, key) => now.has(key) || send({ ...press, is_down: false }));
    now.forEach((press, key) => held.has(key) || send(press));
    held = now;
    if (pads.length > 0) requestAnimationFrame(poll);
    else addEventListener("gamepadconnected", poll, { once: true });
  };
  addEventListener("gamepadconnected", poll, { once: true });
}
