import { html } from "hono/html";

export interface Button {
  label: string;
  url: string;
}

export type Block =
  | { text: string }
  /** The one sentence that a reader who skims must see. */
  | { call: string }
  | { heading: string; items: readonly string[] }
  | { code: string }
  /** `choices` are alternatives of equal weight, and are drawn more quietly. */
  | { buttons: readonly Button[]; choices?: boolean }
  /** `token` is a long code to copy, not to read. */
  | { small: string; token?: string };

/** An email, before it is set as text and as HTML. Every string in it is plain text. */
export interface Letter {
  subject: string;
  blocks: readonly Block[];
  /** Notices have these; a code that was asked for does not. */
  footer?: { settings: string; unsubscribe: string; oneClick: string };
}

function blockText(block: Block): string {
  if ("heading" in block)
    return [block.heading, ...block.items.map((item) => `- ${item.replaceAll("\n", "\n  ")}`)].join("\n");
  if ("buttons" in block) return block.buttons.map(({ label, url }) => `${label}:\n${url}`).join("\n\n");
  if ("code" in block) return `    ${block.code}`;
  if ("small" in block) return block.token ? `${block.small} ${block.token}` : block.small;
  return "text" in block ? block.text : block.call;
}

const filled = ({ blocks }: Letter) => blocks.filter((block) => !("items" in block) || block.items.length > 0);

export function asText(letter: Letter): string {
  const { footer } = letter;
  const closing = footer ? [`-- \nChoose your notices: ${footer.settings}\nUnsubscribe: ${footer.unsubscribe}`] : [];
  return `${[...filled(letter).map(blockText), ...closing].join("\n\n")}\n`;
}

// Mail clients ignore style sheets and SVG, and often block images, so a letter has inline styles and only text.
const STYLE = {
  page: "margin:0;padding:12px 8px;background:#f7f2e8;color:#24202b;font:16px/1.5 system-ui,-apple-system,'Segoe UI',Roboto,sans-serif",
  sheet:
    "max-width:560px;margin:0 auto;padding:18px 16px;background:#fffdf8;border:1px solid #d6cdb9;border-top:6px solid #b0342a;border-radius:10px;overflow-wrap:anywhere",
  brand: "margin:0;color:#b0342a;font:bold 14px Georgia,serif;letter-spacing:2px",
  title: "margin:6px 0 14px;font:bold 22px/1.25 Georgia,serif",
  heading: "margin:18px 0 4px;font:bold 17px Georgia,serif",
  code: "margin:16px 0;padding:12px;background:#ece5d6;border-radius:8px;text-align:center;font:bold 30px ui-monospace,Menlo,monospace;letter-spacing:4px",
  button:
    "display:inline-block;margin:0 6px 8px 0;padding:11px 16px;border-radius:8px;background:#b0342a;color:#ffffff;font-weight:bold;text-decoration:none",
  choice:
    "display:inline-block;margin:0 6px 8px 0;padding:9px 14px;border:2px solid #b0342a;border-radius:8px;color:#b0342a;font-weight:bold;text-decoration:none",
  call: "margin:18px 0 12px;padding:10px 14px;background:#fbe8e2;border-left:4px solid #b0342a;font-weight:bold",
  token: "display:block;font:10px/1.4 ui-monospace,Menlo,monospace;word-break:break-all",
  small: "margin:14px 0 0;color:#5f5866;font-size:13px",
} as const;

function blockHtml(block: Block) {
  if ("heading" in block) {
    const items = block.items.map((item) => html`<li style="margin:3px 0;white-space:pre-line">${item}</li>`);
    return html`<h2 style="${STYLE.heading}">${block.heading}</h2><ul style="margin:0;padding-left:20px">${items}</ul>`;
  }
  if ("buttons" in block) {
    const style = block.choices ? STYLE.choice : STYLE.button;
    const links = block.buttons.map(({ label, url }) => html`<a href="${url}" style="${style}">${label}</a> `);
    return html`<p style="margin:16px 0 4px">${links}</p>`;
  }
  if ("code" in block) return html`<p style="${STYLE.code}">${block.code}</p>`;
  if ("call" in block) return html`<p style="${STYLE.call}">${block.call}</p>`;
  if ("text" in block) return html`<p>${block.text}</p>`;
  const token = block.token && html` <span style="${STYLE.token}">${block.token}</span>`;
  return html`<p style="${STYLE.small}">${block.small}${token}</p>`;
}

export function asHtml(letter: Letter): string {
  const { subject, footer } = letter;
  const link = (url: string, label: string) => html`<a href="${url}" style="color:#5f5866">${label}</a>`;
  return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${subject}</title></head>
<body style="${STYLE.page}"><main style="display:block;${STYLE.sheet}">
<p style="${STYLE.brand}">TURNPOST</p><h1 style="${STYLE.title}">${subject}</h1>
${filled(letter).map(blockHtml)}
${footer && html`<p style="${STYLE.small}">${link(footer.settings, "Choose your notices")} · ${link(footer.unsubscribe, "Unsubscribe")}</p>`}
</main></body></html>`);
}
