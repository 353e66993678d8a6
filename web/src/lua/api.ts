// The API, read from the stubs that also describe it to a desktop's editor.

import rulesStub from "../../../scripts/editor/rules.lua";
import testsStub from "../../../scripts/editor/tests.lua";
import { type Api, readStubs } from "./stubs";

let apis: { rules: Api; tests: Api } | undefined;

/** A test has all the names of a rule, and more. */
export function apiFor(path: string): Api {
  apis ??= { rules: readStubs(rulesStub), tests: readStubs(rulesStub, testsStub) };
  return path.includes("/tests/") ? apis.tests : apis.rules;
}
