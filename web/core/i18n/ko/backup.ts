import type en from "../en/backup.ts";
import type { Translation } from "../text.ts";

export default {
  "backup.title": "백업",
  "backup.export": "모두 내보내기",
  "backup.import": "가져오기",
  "backup.exporting": "모두 내보내는 중…",
  "backup.restoring": "백업을 복원하는 중…",
  "backup.reading": "스터디를 읽는 중…",
  "backup.stop": "중지",
  "backup.restored": "게임 {added}개를 추가했습니다.",
  "backup.known": "{count}개는 이미 있었습니다.",
  "backup.advanced": "게임 {count}개를 최신 상태로 바꿨습니다.",
  "backup.reviews": "복기 {count}개를 추가했습니다.",
  "backup.chapters": "챕터 {count}개를 추가하거나 업데이트했습니다.",
  "backup.collections": "모음 {count}개를 복원했습니다.",
  "backup.notBackup": "{name}: “모두 내보내기”로 만든 온전한 파일이 아닙니다.",
  "backup.newer": "{name}: 더 새로운 버전에서 만든 파일입니다. 업데이트 후 다시 시도해 주세요.",
  "backup.leftOut": "다음 항목은 읽지 못해 파일에 들어가지 않았습니다.",
  "backup.stopped": "복원을 중지했습니다. 파일을 다시 가져오면 다음 항목이 채워집니다.",
  "backup.storage":
    "브라우저 저장 공간이 가득 찼거나 차단되었습니다. 공간을 비우고 파일을 다시 가져오면 다음 항목이 채워집니다.",
  "backup.damaged": "파일의 일부를 읽지 못했습니다. 다음 항목의 전부 또는 일부가 빠졌습니다.",
  "part.keys": "설정과 진행 상황",
  "part.games": "내 게임",
  "part.reviews": "내 복기",
  "part.studies": "스터디",
  "part.collections": "모음",
  "part.other": "더 새로운 버전의 데이터",
  "part.study": "“{name}” 스터디",
  "part.collection": "“{name}” 모음",
} satisfies Translation<typeof en>;
