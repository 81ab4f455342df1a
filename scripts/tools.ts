/** Finds the programs that the checks run, and installs those that are missing. */
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { run } from "./run.ts";

const CONDA_FOLDER = resolve("target/tools");

/** The first of these programs that is on the path, or that `fromCondaForge` has installed. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) =>
      [...folders, join(CONDA_FOLDER, name, "bin")].map((folder) => join(folder, name)),
    )
    .find((path) => existsSync(path));
}

export function canUseApt(): boolean {
  return process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
}

export function installFromApt(packages: string[]): void {
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}

/** The path of a program that Debian lacks. It is installed under target/ if need be. */
export function fromCondaForge(name: string): string {
  if (!findProgram(name) && findProgram("micromamba")) {
    run("micromamba", ["create", "-qy", "-p", join(CONDA_FOLDER, name), "-c", "conda-forge", name]);
  }
  const path = findProgram(name);
  if (!path) throw new Error(`Put ${name} on the path, or micromamba, which can install it.`);
  return path;
}
