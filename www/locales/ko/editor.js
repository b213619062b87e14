// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"editor">} */
export default {
  editor: {
    examples: {
      label: "예제",
      practise: "이 모양 연습하기",
      names: {
        stairs: "계단 연쇄",
        sandwich: "끼워넣기",
        gtr: "GTR",
        baekjoon: "백준 예제",
        chain18: "18연쇄",
        chain19: "19연쇄",
      },
      notes: {
        stairs: "계단 연쇄: 세로 3개마다 옆 열에 모자란 1개를 얹습니다. 구석의 빨강을 지우면 발화점을 볼 수 있습니다.",
        sandwich: "끼워넣기: 각 색 사이에 앞의 색을 끼워 두고, 그것이 터지면 이어지게 합니다.",
        gtr: "GTR: 초록 L자가 빨강 1개를 나머지 3개와 떼어 놓습니다. 벽을 타고 내려온 연쇄가 모서리를 돌아 바닥으로 이어집니다.",
        baekjoon: "백준 온라인 저지 11559번 “Puyo Puyo”의 예제 입력입니다. 답은 3입니다.",
        chain18: "72개가 4개씩 터지고 하나도 남지 않습니다. “생성”에서 다른 모양도 만들 수 있습니다.",
        chain19: "최대 연쇄에는 76개가 필요해 13단도 씁니다. 13단의 뿌요는 떨어지기 전에는 이어지지 않습니다.",
      },
    },
    welcome: {
      rule: "같은 색 4개가 붙으면 터집니다. 떨어진 뿌요가 또 터지면 연쇄입니다.",
      learn: "플레이 방법 배우기",
    },
    tools: "도구",
    links: "{links}연쇄",
    palette: {
      insert: "끼워 넣기",
      insertHint: "위의 뿌요를 올리고 끼워 넣습니다. 지우개는 빼고 틈을 메웁니다",
      clear: "비우기",
      clearHint: "필드, 쯔모, 승리 조건을 비웁니다",
      hard: "딱딱뿌요 칠하기",
    },
    triggers: {
      title: "발화점",
      depth: "추가할 최대 개수",
      upTo: "{count} 개까지",
      ghosts: "고스트",
      added: "{column}열에 {color}",
      column: "{column}열",
      apply: "적용",
      applyThese: "{added} 적용",
      searching: "찾는 중…",
      none: "{count}개까지 추가해도 발화하지 않습니다.",
      show: "발화점 보기",
    },
    transform: {
      shift: { left: "왼쪽으로 밀기", right: "오른쪽으로 밀기", up: "위로 밀기", down: "아래로 밀기" },
      swap: "맞바꾸기",
      one: "바꿀 색",
      other: "맞바꿀 색",
    },
    text: {
      label: "연쇄 전의 필드 텍스트",
      legend: "R G B Y P는 색, O는 방해뿌요, H는 딱딱뿌요, 마침표는 빈칸입니다. 마지막 줄이 바닥입니다.",
    },
    generate: {
      links: "연쇄 수",
      start: "생성",
      progress: "생성 중",
    },
  },
};
