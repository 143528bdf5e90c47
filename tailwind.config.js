// The values live in components/style.css, where a host's --petri-* variables can replace them.
const names = 'surface raised sunken line edge ink muted accent on-accent accent-soft danger board cell';

/** @type {import('tailwindcss').Config} */
export default {
  theme: {
    colors: {
      transparent: 'transparent',
      ...Object.fromEntries(names.split(' ').map((name) => [name, `var(--pt-${name})`])),
    },
  },
};
