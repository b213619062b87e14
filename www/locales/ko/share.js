// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"share">} */
export default {
  share: {
    format: "형식",
    scope: "공유 범위",
    scopes: {
      lesson: "레슨",
      plan: "코치의 예상 진행",
      puzzle: "문제로",
      moves: "수순 포함",
      start: "처음 모양부터",
      field: "보이는 필드",
    },
    reveals: {
      field: "지금의 필드만 담습니다.",
      start: "연쇄 전의 필드를 담습니다.",
      plan: "코치의 예상 진행을 별도의 게임으로 담습니다. 그전의 내 수순은 담지 않습니다.",
      startWithPairs: "처음 필드와 쯔모를 담습니다. 수순은 담지 않습니다.",
      puzzle: "처음 필드, 쯔모, 승리 조건을 담습니다. 수순은 담지 않습니다.",
      answer:
        "{moves}수의 수순을 담습니다. 문제는 답을 가린 채 열리고, 클릭하면 수순을 볼 수 있습니다. PNG에는 수순이 나오지 않습니다.",
      answerElsewhere: "{moves}수의 수순을 담습니다. 그 사이트에서는 바로 보일 수 있습니다.",
      game: "{moves}수의 수순과 이후 쯔모를 담고, {played}수째에서 열립니다.",
      gameElsewhere: "{moves}수의 수순과 이후 쯔모를 담습니다.",
      variations: {
        kept: "분기도 담습니다. 다른 사이트의 URL에는 담을 수 없습니다.",
        lost: "분기는 담지 않습니다. chainlab URL만 분기를 담습니다.",
        never: "분기는 담지 않습니다.",
      },
    },
    picture: "그림",
    crop: "여백 자르기",
    caption: "설명",
    copyPicture: "그림 복사",
    pictureCopied: "그림을 복사했습니다.",
    pictureNotCopied: "그림을 복사하지 못했습니다. 저장해서 쓰세요.",
    output: "공유할 텍스트",
    copy: "복사",
    copied: "복사했습니다.",
    selected: "선택했습니다. 직접 복사하세요.",
    png: "PNG 저장",
    gif: "GIF 저장",
    drawing: "만드는 중…",
  },
};
