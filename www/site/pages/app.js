// Every page of the layout.

import { installApp } from "../install.js";

installApp();
