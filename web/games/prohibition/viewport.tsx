import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, type Point, SHEET } from "./geometry.ts";

interface Camera extends Point {
  zoom: number;
}

const MOST_ZOOM = 4;
const WHOLE: Camera = { x: SHEET.x + SHEET.width / 2, y: SHEET.y + SHEET.height / 2, zoom: 1 };
/** The width in pixels at which the whole sheet's lettering is comfortable. */
const READABLE = 640;
/** A pointer that moves further than this, in pixels, is dragging and not pressing. */
const SLOP = 8;

const between = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

function onSheet({ x, y, zoom: wanted }: Camera): Camera {
  const zoom = between(wanted, 1, MOST_ZOOM);
  const slack = (1 - 1 / zoom) / 2;
  return {
    x: between(x, WHOLE.x - slack * SHEET.width, WHOLE.x + slack * SHEET.width),
    y: between(y, WHOLE.y - slack * SHEET.height, WHOLE.y + slack * SHEET.height),
    zoom,
  };
}

function showing(camera: Camera, { x, y }: Point): Camera {
  const reachX = SHEET.width / camera.zoom / 2 - 130;
  const reachY = SHEET.height / camera.zoom / 2 - 130;
  return { ...camera, x: between(camera.x, x - reachX, x + reachX), y: between(camera.y, y - reachY, y + reachY) };
}

interface Props {
  /** The viewer's own piece, which the map starts on and follows. */
  home: Point | null;
  /** A point to bring into sight whenever it is replaced. */
  sought: Point | null;
  children: ComponentChildren;
}

/** A window on the sheet, moved by dragging, pinching, the wheel, its buttons and the keyboard. */
export function Viewport({ home, sought, children }: Props): JSX.Element {
  const frame = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState(WHOLE);
  const pointers = useRef(new Map<number, Point>());
  const travelled = useRef(0);
  const move = (change: (old: Camera) => Camera): void => setCamera((old) => onSheet(change(old)));
  const zoomBy = (factor: number): void => move((old) => ({ ...old, zoom: old.zoom * factor }));
  const goHome = (): void => {
    const readable = READABLE / (frame.current!.getBoundingClientRect().width || READABLE);
    if (home) move((old) => ({ ...home, zoom: Math.max(old.zoom, readable > 1.2 ? readable : 1) }));
  };

  /** Scales by `factor`, and carries the bit of the sheet under one screen point to another. */
  const carry = (from: Point, to: Point, factor: number): void => {
    const box = frame.current!.getBoundingClientRect();
    move((old) => {
      const zoom = between(old.zoom * factor, 1, MOST_ZOOM);
      const shift = (before: number, after: number, middle: number): number =>
        (((before - middle) / old.zoom - (after - middle) / zoom) * SHEET.width) / box.width;
      return {
        x: old.x + shift(from.x, to.x, box.left + box.width / 2),
        y: old.y + shift(from.y, to.y, box.top + box.height / 2),
        zoom,
      };
    });
  };

  useLayoutEffect(goHome, [home?.x, home?.y]);
  useEffect(() => {
    if (sought) move((old) => showing(old, sought));
  }, [sought]);

  function onPointerMove(event: PointerEvent): void {
    const from = pointers.current.get(event.pointerId);
    if (!from || event.buttons === 0) return;
    const to = { x: event.clientX, y: event.clientY };
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
    const middle = (point: Point): Point =>
      other ? { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 } : point;
    travelled.current += gap(from, to);
    pointers.current.set(event.pointerId, to);
    if (travelled.current <= SLOP) return;
    // Capturing sends the click that ends a drag to the frame, so that it chooses no area.
    frame.current!.setPointerCapture(event.pointerId);
    carry(middle(from), middle(to), other ? gap(to, other) / (gap(from, other) || 1) : 1);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.isPrimary) {
      pointers.current.clear();
      travelled.current = 0;
    }
    pointers.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  function onWheel(event: WheelEvent): void {
    // With the whole map in sight, the wheel goes back to scrolling the page.
    if (event.deltaY > 0 && camera.zoom === 1) return;
    event.preventDefault();
    const at = { x: event.clientX, y: event.clientY };
    carry(at, at, 2 ** (-between(event.deltaY * (event.deltaMode ? 30 : 1), -120, 120) / 300));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) move(({ x, y, zoom }) => ({ x: x + (arrow.x * 200) / zoom, y: y + (arrow.y * 200) / zoom, zoom }));
    else if (event.key === "+" || event.key === "=") zoomBy(1.4);
    else if (event.key === "-") zoomBy(1 / 1.4);
    else if (event.key === "0") setCamera(WHOLE);
    else return;
    event.preventDefault();
  }

  const width = SHEET.width / camera.zoom;
  const height = SHEET.height / camera.zoom;
  const release = (event: PointerEvent): void => void pointers.current.delete(event.pointerId);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys pressed on the map and buttons within
    <div class="pro-viewport" onKeyDown={onKeyDown}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        ref={frame}
        class="pro-map"
        data-zoomed={camera.zoom > 1 ? "" : undefined}
        viewBox={`${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`}
        role="group"
        aria-label="Road map. Arrow keys go from area to area; plus and minus zoom."
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={release}
        onPointerCancel={release}
        onWheel={onWheel}
      >
        {children}
      </svg>
      <div class="pro-zoom">
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / 1.4)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1.4)}>
          +
        </button>
        <button type="button" onClick={() => setCamera(WHOLE)}>
          Whole map
        </button>
        {home && (
          <button type="button" onClick={goHome}>
            Find me
          </button>
        )}
      </div>
    </div>
  );
}
