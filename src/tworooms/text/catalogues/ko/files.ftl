files_fault = { $place }: { $cause }
files_line_and_column = { $line }행 { $column }열
files_too_large = 파일이 한도인 { $bytes }바이트보다 커요.
files_playset_too_large = 시나리오 파일은 { $kib }KiB까지예요. 혹시 게임 파일인가요?
files_empty = 파일이 비어 있어요.
files_not_text = UTF-8, UTF-16, UTF-32 또는 Windows-1252 텍스트가 아니에요.
files_too_many_digits = 파일에 자릿수가 너무 많은 숫자가 있어요.
files_too_many_containers = 파일의 목록과 객체가 한도인 { $most }개를 넘어요.
files_too_deep = 파일의 중첩이 한도인 { $most }단계보다 깊어요.
files_too_new = 이 파일은 { $version } 버전인데, 이 tworooms는 { $newest } 버전까지 읽어요. 열려면 tworooms를 업그레이드하세요.
files_playset_not_game = 게임 파일이 아니라 시나리오예요. 자리(seats)가 없어요.
files_game_not_playset = 시나리오가 아니라 게임 파일이에요. "tworooms replay"로 읽을 수 있어요.
files_not_json =
    { $fault ->
        [cut_short] 올바른 JSON이 아니에요. 파일이 중간에 끝나요.
        [extra] 올바른 JSON이 아니에요. 데이터가 끝난 뒤에 다른 내용이 있어요.
        [comment] 올바른 JSON이 아니에요. JSON에는 주석을 쓸 수 없어요.
        [quotes] 올바른 JSON이 아니에요. JSON에는 곧은 큰따옴표(")를 써야 해요.
        [last_comma] 올바른 JSON이 아니에요. 닫는 괄호 앞에는 쉼표를 쓸 수 없어요.
        [invisible] 올바른 JSON이 아니에요. 보이지 않는 문자나 줄 바꿈 없는 공백이 있어요.
        [constant] 올바른 JSON이 아니에요. JSON에서는 true, false, null로 적어요.
        [no_comma] 올바른 JSON이 아니에요. ',' 구분자가 필요해요.
        [no_colon] 올바른 JSON이 아니에요. ':' 구분자가 필요해요.
        [no_key] 올바른 JSON이 아니에요. 큰따옴표로 감싼 속성 이름이 필요해요.
        [escape] 올바른 JSON이 아니에요. \ 이스케이프가 잘못됐어요.
        [code_point] 올바른 JSON이 아니에요. \uXXXX 이스케이프가 잘못됐어요.
       *[no_value] 올바른 JSON이 아니에요. 값이 필요해요.
    }
files_expected =
    { $kind ->
        [object] { "{ }" } 안에 든 객체가 필요해요. 실제 값: { $found }.
        [list] { "[" } ] 안에 든 목록이 필요해요. 실제 값: { $found }.
        [text] 따옴표로 감싼 텍스트가 필요해요. 실제 값: { $found }.
        [integer] 정수가 필요해요. 실제 값: { $found }.
       *[boolean] true 또는 false가 필요해요. 실제 값: { $found }.
    }
files_found =
    { $kind ->
        [text] 텍스트 { $value }
        [object] 객체
        [list] 목록
        [fraction] 숫자 { $value }
        [integer] 숫자
       *[constant] { $value }
    }
files_too_many_fields = 이 객체의 필드가 한도인 { $most }개를 넘어요.
files_repeated_field = 이 필드가 서로 다른 값으로 여러 번 나와요.
files_missing_field = "{ $field }" 필드가 없어요.
files_list_too_long = 이 목록의 항목이 한도인 { $most }개를 넘어요.
files_text_too_long = 이 텍스트가 한도인 { $most }자를 넘어요.
files_half_character = 이 텍스트에 반쪽짜리 유니코드 문자가 있어요.
files_number_too_small = 이 숫자는 { $least } 이상이어야 해요.
files_number_too_large = 이 숫자는 너무 커요.
files_no_such =
    { $noun ->
        [edition] { $text } 에디션은 없어요.
        [timing] { $text } 시간 방식은 없어요.
        [showing] { $text } 보여 주기 방식은 없어요.
        [variation] { $text } 변형 규칙은 없어요.
        [setting] { $text } 설정은 없어요.
        [room] { $text } 방은 없어요.
        [step] { $text } 단계는 없어요.
        [shown] 보여 줄 수 있는 것 중에 { $text } 항목은 없어요.
        [player] { $text } 플레이어는 없어요.
        [page_size] { $text } 용지 크기는 없어요.
        [policy] { $text } 플레이 방식은 없어요.
        [colour] 자작 카드에는 { $text } 색깔을 쓸 수 없어요.
        [condition] 자작 카드는 { $text } 상태를 가지거나 줄 수 없어요.
        [power] { $text } 능력은 없어요.
        [objective] { $text } 목표는 없어요.
        [outcome] { $text } 결과는 없어요.
       *[field] { $text } 필드는 없어요.
    }
files_did_you_mean = 혹시 { $meant } 아닌가요?
files_use_one_of = 쓸 수 있는 값: { $words }.
files_the_settings = 설정 목록: { $settings }.
files_the_card_fields = 자작 카드의 필드: { $fields }.
files_blank_name = 이름은 비워 둘 수 없어요.
files_name_too_long = 이 이름이 한도인 { $most }자를 넘어요.
files_name_taken = { $name } 이름은 이미 { $seat }에서 쓰고 있어요.
files_name_unclear = { $name } 이름은 { $names } 중 누구인지 알 수 없어요. 자리에 적힌 그대로 적어 주세요.
files_two_cards = 이 목록에는 카드를 { $count }장이 아니라 두 장 적어야 해요.
files_rounds = 라운드는 { $rounds }개가 아니라 3개 또는 5개여야 해요.
