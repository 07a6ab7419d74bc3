import { define } from '../../../page/define.js';
import { SettingsPanel } from './settings-panel.js';

export { settings as english } from '../../../locales/en/settings.js';

define('pipworks-settings', SettingsPanel);
