export default {
  stories: ['../stories/*.stories.js'],
  framework: '@storybook/web-components-vite',
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  features: { sidebarOnboardingChecklist: false },
  // A game imports `pipworks/kit/…`, which here is the source.
  viteFinal: (config) => ({ ...config, resolve: { ...config.resolve, tsconfigPaths: true } }),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};
