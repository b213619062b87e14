// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"picture">} */
export default {
  picture: {
    title: "그림에서 필드 읽기",
    busy: "그림을 읽는 중…",
    unreadable: "{name} 파일을 그림으로 열 수 없습니다. {most}픽셀 이하의 PNG나 JPEG를 쓰세요.",
    withheld: "이 브라우저에서는 페이지가 {name} 파일의 픽셀을 읽을 수 없습니다. 스크린샷을 찍어서 쓰세요.",
    tooLarge: "{name} 파일은 {pixels}픽셀로, 한도인 {most}픽셀을 넘습니다. 필드 주변만 잘라 내세요.",
    check: "그림과 비교해 보세요. 고치려면 뿌요를 고르고 칸을 누르세요.",
    unsure: "“!” 표시가 있는 {cells}칸을 확인하세요. 고치려면 뿌요를 고르고 칸을 누르세요.",
    notFound: "필드를 찾지 못했습니다. 필드가 있다면 노란 테두리를 끌어 맞추세요.",
    empty: "테두리 안에 뿌요가 없습니다. 테두리를 필드에 맞추세요.",
    help: "테두리를 6열 12단에 맞춥니다. 테두리나 모서리를 끌거나, 테두리를 선택하고 방향키로 옮기세요(Shift+방향키는 크기 조절). 그림은 이 기기 밖으로 나가지 않습니다.",
    outline: "필드 테두리",
    unsureCell: "확인 필요",
    side: "읽을 필드",
    left: "왼쪽",
    right: "오른쪽",
    accept: "편집에서 열기",
    opened: "그림의 필드를 열었습니다.",
  },
};
