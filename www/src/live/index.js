// The script that a player loads to watch a replay while it is being written.

import { extras } from "../registry.js";
import { Broadcast } from "./broadcast.js";

extras.set("live", Broadcast);
