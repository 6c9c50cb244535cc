import { html } from "hono/html";

export interface Button {
  label: string;
  url: string;
}

export type Block =
  | { text: string }
  | { heading: string; items: readonly string[] }
  | { code: string }
  | { buttons: readonly Button[] }
  | { small: string };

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
  return "text" in block ? block.text : block.small;
}

const filled = ({ blocks }: Letter) => blocks.filter((block) => !("items" in block) || block.items.length > 0);

export function asText(letter: Letter): string {
  const { footer } = letter;
  const closing = footer ? [`-- \nChoose your notices: ${footer.settings}\nUnsubscribe: ${footer.unsubscribe}`] : [];
  return `${[...filled(letter).map(blockText), ...closing].join("\n\n")}\n`;
}

// Mail clients ignore style sheets and SVG, and often block images, so a letter has inline styles and only text.
const STYLE = {
  page: "margin:0;padding:16px;background:#f7f2e8;color:#24202b;font:16px/1.5 system-ui,-apple-system,'Segoe UI',Roboto,sans-serif",
  sheet:
    "max-width:560px;margin:0 auto;padding:20px;background:#fffdf8;border:1px solid #d6cdb9;border-top:6px solid #b0342a;border-radius:10px;overflow-wrap:anywhere",
  brand: "margin:0;color:#b0342a;font:bold 14px Georgia,serif;letter-spacing:2px",
  title: "margin:6px 0 14px;font:bold 24px/1.25 Georgia,serif",
  heading: "margin:18px 0 4px;font:bold 17px Georgia,serif",
  code: "margin:16px 0;padding:12px;background:#ece5d6;border-radius:8px;text-align:center;font:bold 30px ui-monospace,Menlo,monospace;letter-spacing:4px",
  button:
    "display:inline-block;margin:0 6px 8px 0;padding:11px 16px;border-radius:8px;background:#b0342a;color:#ffffff;font-weight:bold;text-decoration:none",
  small: "margin:14px 0 0;color:#5f5866;font-size:13px",
} as const;

function blockHtml(block: Block) {
  if ("heading" in block) {
    const items = block.items.map((item) => html`<li style="white-space:pre-line">${item}</li>`);
    return html`<h2 style="${STYLE.heading}">${block.heading}</h2><ul style="margin:0;padding-left:20px">${items}</ul>`;
  }
  if ("buttons" in block) {
    const links = block.buttons.map(({ label, url }) => html`<a href="${url}" style="${STYLE.button}">${label}</a> `);
    return html`<p style="margin:16px 0 4px">${links}</p>`;
  }
  if ("code" in block) return html`<p style="${STYLE.code}">${block.code}</p>`;
  return "text" in block ? html`<p>${block.text}</p>` : html`<p style="${STYLE.small}">${block.small}</p>`;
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
