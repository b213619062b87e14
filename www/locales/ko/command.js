// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"command">} */
export default {
  command: {
    help: `사용법:
  chainlab check puyo -- COMMAND…           백준 11559번 프로그램의 반례 찾기
    --grids N           시험할 입력의 수(200)
    --seed N            13번째부터 나오는 입력의 시드(0)
    --timeout SECONDS   입력 하나의 제한 시간(5초)
    --jobs N            동시에 실행할 수(코어 수)
  chainlab check monopoly --faces N [FILE]  프로젝트 오일러 84번의 40칸 결과에서 실수 찾기
    --visits N          비율이나 퍼센트의 바탕이 된 횟수(1,000,000)
  chainlab count [FILE]                     백준 11559번의 답 출력
  chainlab simulate FACES GAMES TURNS       프로젝트 오일러 84번의 답 출력
    --seed N            같은 주사위 눈 재현
  chainlab --version                        버전 출력

FILE을 생략하면 표준 입력을 읽습니다. --json을 붙이면 결과를 JSON 한 줄로 출력합니다.
종료 코드는 모두 일치하면 0, 일치하지 않으면 1, 판정할 수 없으면 2입니다.

예:
  chainlab check puyo -- python3 main.py
  python3 euler84.py | chainlab check monopoly --faces 4`,
    usage: "사용법: {usage}",
    unknownCommand: "“{typed}” 명령은 없습니다.",
    unknownOption: "이 명령에는 {name} 옵션이 없습니다.",
    noValue: "{name} 뒤에 수를 적으세요.",
    noFile: "“{name}” 파일을 찾을 수 없습니다({code}).",
    notRead: "“{name}” 파일을 읽을 수 없습니다({code}).",
    about: "{name}: {problem}",
    outOfRange: "{name} 값은 {least}~{most} 사이의 수여야 합니다.",
    noFaces: "--faces 4처럼 주사위의 면 수를 지정하세요.",
    awaitingInput: "텍스트를 붙여 넣고 새 줄에서 Ctrl+D를 누르세요.",
    awaitingInputOnWindows: "텍스트를 붙여 넣고 새 줄에서 Ctrl+Z와 Enter를 누르세요.",
    notFound:
      "“{name}” 명령을 찾을 수 없습니다. 셸을 거치지 않으므로 “-- python3 main.py”나 “-- ./a.out”처럼 따옴표 없이 적으세요.",
    notStarted:
      "“{name}” 명령을 실행할 수 없습니다({code}). 스크립트는 “-- python3 main.py”처럼 인터프리터를 앞에 적으세요.",
    trying: "입력 시험 중({grid}/{grids})…",
    shrinking: "반례를 줄이는 중(뿌요 {puyo}개)…",
    passed: "입력 {grids}개를 모두 맞혔습니다.",
    unsteady:
      "한 번 틀렸던 입력이 혼자 실행하니 맞았습니다. 동시에 실행된 프로그램들이 같은 파일을 쓰거나, 실행할 때마다 답이 달라질 수 있습니다.",
    failed: "{number}번 입력에서 틀렸습니다. 찾아낸 가장 작은 반례입니다(뿌요 {puyo}개):",
    neverAnswered:
      "시험한 어떤 입력에서도 정상적으로 실행되지 않아 판정하지 못했습니다. 표준 입력에서 필드를 읽고, 숫자 하나를 출력하고, 종료 코드 0으로 끝나야 합니다. 첫 입력의 결과:",
    varies: "이 입력에 대한 답이 실행할 때마다 달라집니다. 초기화하지 않은 변수나 집합의 순서를 확인하세요.",
    expected: "정답은 {chains}입니다.",
    ends: {
      answered: "프로그램의 출력은 {answer}입니다.",
      garbled: "프로그램의 출력이 숫자 하나가 아닙니다.",
      silent: "프로그램이 아무것도 출력하지 않았습니다.",
      crashed: "런타임 에러가 났습니다(종료 상태 {exit}).",
      hung: "프로그램이 {seconds}초가 지나도 끝나지 않습니다.",
      flooded: "프로그램의 출력이 멈추지 않습니다.",
    },
    output: "출력의 앞부분:",
    errors: "에러 출력의 끝부분:",
    afterLinks: "각 연쇄 뒤의 필드:",
    url: "이 URL을 chainlab의 뿌요뿌요 탭에 붙여 넣으면 재생할 수 있습니다:",
  },
};
