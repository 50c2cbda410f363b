export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --text: #1f2328; --muted: #5d646d; --line: #e3e1da; --track: #efede7; --link: #1f5fa8;
  --upfront: #dd7a2c; --deferred: #8db7dd; --on: #1c7548; --off: #b9362c; --undecided: #85630a; --kept: #a9b0b8;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131518; --card: #1c1f24; --text: #e7e9ec; --muted: #9ba3ad; --line: #2e333a; --track: #272b31; --link: #8ab8f0;
    --upfront: #ee9a52; --deferred: #4c7ba6; --on: #5cc590; --off: #f4867c; --undecided: #dfba55; --kept: #5d6672;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 62rem; margin: 0 auto; padding: 2.5rem 1rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 2rem; line-height: 1.25; letter-spacing: -0.02em; }
h2 { margin: 0 0 0.5rem; font-size: 1.15rem; }
h3 { margin: 1.25rem 0 0.35rem; color: var(--muted); font-size: 0.75rem; letter-spacing: 0.06em; text-transform: uppercase; }
p { margin: 0.35rem 0; }
ul { margin: 0; padding: 0; list-style: none; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--track); font: 0.88em ui-monospace, monospace; }
summary { cursor: pointer; }
header p, footer, .note, .legend, .window, .tiles, .more > summary { color: var(--muted); }
footer, .note, .legend, .window, .tiles, .more > summary { font-size: 0.85rem; }
section, .tiles li { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
section { margin-bottom: 1rem; padding: 1.25rem; }

.tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: 1rem; margin: 1.5rem 0 1rem; }
.tiles li { padding: 0.9rem 1.25rem; }
.tiles b { display: block; color: var(--text); font-size: 1.6rem; letter-spacing: -0.02em; }

.upfront { --colour: var(--upfront); }
.deferred { --colour: var(--deferred); }
.on { --colour: var(--on); }
.off, .lost { --colour: var(--off); }
.undecided { --colour: var(--undecided); }
.kept { --colour: var(--kept); }
.bar { display: block; width: 100%; height: 0.85rem; border-radius: 3px; background: var(--track); }
.bar rect { fill: var(--colour); }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin-bottom: 0.6rem; }
.legend i { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.4em; border-radius: 2px; background: var(--colour); }
.window { display: grid; gap: 0.25rem; margin: 1rem 0 0.6rem; }
.badge {
  padding: 0.1em 0.6em; border-radius: 1em; background: color-mix(in srgb, var(--colour) 13%, transparent);
  color: var(--colour); font-size: 0.8rem; font-weight: 600; white-space: nowrap;
}
.figure { font-weight: 600; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }

.chart li { display: grid; grid-template-columns: minmax(0, 4fr) minmax(0, 5fr) 6rem; gap: 0 1rem; align-items: center; padding: 0.3rem 0; }
.chart .note { grid-column: 2 / -1; }
.lines > li { padding: 0.55rem 0; }
.lines > li + li { border-top: 1px solid var(--line); }
.lines .note { display: block; }
.links { display: flex; flex-wrap: wrap; gap: 0.1rem 1rem; font-size: 0.9rem; }
.more > summary { padding: 0.3rem 0; }

.project { border-top: 1px solid var(--line); }
.project > summary { display: grid; grid-template-columns: 0.6rem minmax(0, 1fr) auto 8.5rem 6rem; gap: 0 0.75rem; align-items: center; padding: 0.55rem 0; }
.project > summary::-webkit-details-marker { display: none; }
.project > summary::before { content: "›"; color: var(--muted); }
.project[open] > summary::before { rotate: 90deg; }
.project[open] > summary .label { font-weight: 600; }
.project > summary .badge { justify-self: end; }
.project > div { padding: 0 0 1.25rem 1.35rem; scroll-margin-top: 5rem; }
.project h3:first-child { margin-top: 0.25rem; }

@media (max-width: 44rem) {
  body { padding-top: 1.5rem; }
  section, .tiles li { padding: 0.85rem; }
  .tiles { grid-template-columns: 1fr 1fr; }
  .tiles b { font-size: 1.3rem; }
  .chart li { grid-template-columns: minmax(0, 1fr) auto; padding: 0.4rem 0; }
  .chart .figure { grid-area: 1 / 2; }
  .chart .bar, .chart .note { grid-column: 1 / -1; }
  .project > summary { grid-template-columns: 0.6rem minmax(0, 1fr) auto; }
  .project > summary .figure { grid-area: 1 / 3; }
  .project > summary .note { grid-area: 2 / 2; }
  .project > summary .badge { grid-area: 2 / 3; }
  .project > div { padding-left: 0; }
}
`;
