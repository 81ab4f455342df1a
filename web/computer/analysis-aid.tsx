import type { Picker } from "../game/picker.ts";
import type { Aid } from "../panels/aids.tsx";

export function useAnalysisAid(_picker: Picker): Aid {
  return {};
}
