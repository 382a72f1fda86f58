// The Arcade's page. On disk it may be the only file there is, so it asks for no other.

import { installApp, isHosted } from "../install.js";

for (const link of document.querySelectorAll("a[hidden]"))
  link.toggleAttribute("hidden", !isHosted);
installApp();
