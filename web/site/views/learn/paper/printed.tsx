import "./paper.css";
import type { JSX } from "preact";
import { RuleBook } from "./Paper.tsx";

export const ruleBook = (): JSX.Element => <RuleBook />;
