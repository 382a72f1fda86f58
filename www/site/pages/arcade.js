// The Arcade's page. On disk it may be the only file there is, so it asks for no other.

import { find } from "../find.js";
import { installApp, isHosted } from "../install.js";

find("a[hidden]", HTMLElement).hidden = !isHosted;
installApp();
