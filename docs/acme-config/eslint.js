import { createPlugin } from "loadlint/eslint";
import { approvedHosts } from "./rules/approved-hosts.js";

export default createPlugin([approvedHosts]);
