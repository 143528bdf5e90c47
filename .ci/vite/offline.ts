import { VitePWA } from 'vite-plugin-pwa';

/** The manifest and the service worker. app/web/shell/offline.ts registers it and offers its updates. */
export const installable = () =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      id: '/',
      name: 'Petri: the Game of Life',
      short_name: 'Petri',
      description: 'A Game of Life workbench that reads any pattern and tells you how it ends.',
      background_color: '#fafaf9',
      theme_color: '#fafaf9',
      icons: [
        { src: '/icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
      shortcuts: [
        { name: 'Learn', url: '/learn' },
        { name: 'Find a pattern', url: '/find' },
        { name: 'Arena', url: '/arena' },
        { name: 'Soup search', url: '/search' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png}'],
      // Each address has its own page, whatever its query.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // So that the very first visit can already fetch its lazy parts offline.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // A tab of an earlier release asks for parts that the server no longer has. The first script keeps them.
      importScripts: ['/earlier-releases.js', '/arena-page.js'],
      runtimeCaching: [
        {
          urlPattern: /\/assets\//,
          handler: 'CacheFirst',
          options: { cacheName: 'earlier-releases', matchOptions: { ignoreVary: true } },
        },
      ],
    },
  });
