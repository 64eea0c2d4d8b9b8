// The look of a report, and the script that shows a value under the pointer or a finger.
#pragma once

#include <string_view>

namespace ladders::reports {

inline constexpr std::string_view page_style = R"(
:root{color-scheme:light dark;--back:#f4f6f9;--paper:#fff;--ink:#1c2430;--soft:#556070;
--edge:#dde2ea;--accent:#0067a3;--alert:#fff3d6;--alert-edge:#b07a00}
@media (prefers-color-scheme:dark){:root{--back:#11151c;--paper:#1a202a;--ink:#e8ecf2;
--soft:#a5afbe;--edge:#2e3745;--accent:#6dbff0;--alert:#382e12;--alert-edge:#e6b23c}}
*{box-sizing:border-box}
body{margin:0;background:var(--back);color:var(--ink);overflow-wrap:anywhere;
font:16px/1.5 system-ui,-apple-system,"Segoe UI",Roboto,Arial,sans-serif}
main{max-width:1280px;margin:auto;padding:clamp(20px,4vw,48px) clamp(10px,3vw,32px)}
h1{font-size:clamp(22px,3.2vw,34px);line-height:1.2;margin:6px 0 10px;text-wrap:balance}
h2{font-size:21px;margin:44px 0 6px}h3{font-size:14px;margin:0}
p{color:var(--soft);margin:0 0 14px;max-width:54em}a{color:var(--accent)}
.kind{color:var(--accent);font-size:13px;font-weight:600;letter-spacing:.07em;margin:0;
text-transform:uppercase}.subject{font-size:17px;margin-bottom:24px}
.warning{background:var(--alert);border-left:5px solid var(--alert-edge);border-radius:6px;
color:var(--ink);max-width:none;padding:10px 14px}
.cards,.figures{display:grid;gap:14px;margin:14px 0}
.cards{grid-template-columns:repeat(auto-fit,minmax(min(100%,270px),1fr))}
.figures{grid-template-columns:repeat(auto-fit,minmax(min(100%,340px),1fr))}
.pairs{grid-template-columns:repeat(auto-fit,minmax(min(100%,max(340px,40%)),1fr))}
.pairs figure{max-width:620px}
.card,figure,.scroll,pre{background:var(--paper);border:1px solid var(--edge);border-radius:10px}
.card{max-width:620px;padding:14px 16px}.card h3{color:var(--accent)}
.card p{font-size:13px;margin:0 0 6px}.small{font-size:13px;max-width:none}
.card .long{font-size:20px}.card small{display:inline-block}
.card b{font-size:29px;line-height:1.3;margin-right:4px}.card small{color:var(--soft);font-size:14px}
dl{display:grid;font-size:14px;gap:1px 14px;grid-template-columns:fit-content(55%) 1fr;margin:8px 0 0}
dt{color:var(--soft)}dd{margin:0;text-align:right}
figure{margin:0;max-width:620px;min-width:0;padding:8px}figure h3{margin:6px 8px 8px}
figure:has(h3){max-width:440px}figure>svg{display:block;height:auto;max-height:560px;width:100%}
figcaption{color:var(--soft);font-size:13px;padding:6px 8px 2px}
figcaption a{float:right;margin-left:10px}
code,pre{font:13px/1.5 ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace}
figcaption code{display:block;font-size:12px;margin-top:4px;color:var(--ink)}
code span{display:inline-block}
pre{margin:0 0 14px;padding:12px 16px;white-space:pre-wrap}
.scroll{margin:10px 0 14px;max-height:80vh;overflow:auto}
table{border-collapse:collapse;font-size:13px;font-variant-numeric:tabular-nums;width:100%}
th,td{padding:7px 9px;text-align:right;white-space:nowrap}td{border-top:1px solid var(--edge)}
th{background:var(--paper);color:var(--soft);position:sticky;top:0}.text{text-align:left}
summary{color:var(--accent);cursor:pointer;font-weight:600;padding:4px 0}
#tip{background:var(--ink);border-radius:6px;color:var(--paper);font-size:13px;left:0;top:0;
max-width:min(360px,94vw);padding:6px 10px;pointer-events:none;position:fixed;white-space:pre-line}
@media print{figure,.card{break-inside:avoid}.scroll{max-height:none}figcaption a{display:none}}
)";

// A mark's <title> is its tip. It is taken out on first use, or the browser would show it too.
inline constexpr std::string_view page_script = R"(
const tip = document.getElementById("tip");
function show(event) {
  const mark = event.target;
  const title = mark instanceof SVGGeometryElement && mark.querySelector("title");
  if (title) {
    mark.dataset.tip = title.textContent;
    title.remove();
  }
  tip.hidden = !mark.dataset?.tip;
  if (tip.hidden) return;
  tip.textContent = mark.dataset.tip;
  const room = document.documentElement.clientWidth - tip.offsetWidth - 4;
  const above = event.clientY - tip.offsetHeight - 14;
  tip.style.transform = `translate(${Math.max(4, Math.min(event.clientX + 12, room))}px,
                                   ${above > 0 ? above : event.clientY + 20}px)`;
}
// The page may have been sent on without plots/, so a link saves the plot from the page itself.
for (const link of document.querySelectorAll('figcaption a:not([download])')) {
  link.addEventListener("click", () => {
    const svg = link.closest("figure").querySelector("svg").cloneNode(true);
    const style = document.createElementNS(svg.namespaceURI, "style");
    style.textContent = document.getElementById("plot-style").textContent;
    svg.prepend(style);
    const text = new XMLSerializer().serializeToString(svg);
    link.download = link.getAttribute("href").slice("plots/".length);
    link.href = URL.createObjectURL(new Blob([text], {type: "image/svg+xml"}));
  }, {once: true});
}
addEventListener("pointermove", show);
addEventListener("pointerdown", show);
addEventListener("scroll", () => { tip.hidden = true; });
)";

}  // namespace ladders::reports
