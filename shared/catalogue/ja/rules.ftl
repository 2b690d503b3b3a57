rules-my-table = マイテーブル
rules-table = テーブル
    .help = 内蔵や既製のルールをもとに新しいテーブルを作るか、自作のテーブルを選んで編集します。
rules-new-like = 新規（{ $table }風）
rules-with-edge = { $table }、エッジ{ NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
rules-start = 開始金額
    .help = このテーブルで新規ゲームを始めるときの所持金です。単位はドルです。
    .too-small = それでは最低ベットに足りません。
    .at-new-game = 新しい開始金額は、「ファイル」メニューの「新規ゲーム」から有効になります。
rules-name = 名前
    .help = 「テーブル」メニューに表示される名前です。
rules-edge = エッジ：{ $edge }。
    .help = 新しいシューで最善を尽くしたときの、1ラウンドの平均の利益を、ベットに対する割合で示します。
rules-edge-unknown = エッジ：不明。
rules-delete = 削除
    .help = このテーブルを所持金ごと削除します。
    .title = テーブルの削除
    .question = 「{ $table }」を所持金ごと削除しますか？
    .unsaved = このテーブルはまだ保存されていません。
rules-deleted = 「{ $table }」を削除しました。
rules-save = 保存
    .help = このテーブルを「テーブル」メニューに登録します。
rules-save-and-play = 保存してプレイ
    .help = このテーブルを保存して、そこへ移ります。
rules-saved = 「{ $table }」を保存しました。
rules-old-rules-first = このラウンドは、最後まで前のルールでプレイします。
rules-in-table-menu = 「テーブル」メニューに入っています。
rules-note-no-splitting = スプリットなしでは、ほかのスプリットのルールは働きません。
rules-note-resplit = エースの再スプリットは、3ハンドか4ハンドまでの設定でのみ有効です。
rules-note-blackjack-pays-less = ブラックジャックの配当が、ほかの勝ちより低くなっています。
rules-group-dealer = シューとディーラー
rules-group-splitting = スプリット
rules-group-money = お金
rules-group-choices = 選べる手
rules-decks = デッキ数
    .help = 何デッキを一緒にシャッフルするかです。
rules-shuffle-at = シャッフル
    .help = { $size }枚のうち{ $cut }枚を配ったら、シューをシャッフルします。
rules-dealerHitsSoft17 = ディーラーはソフト17で引く
    .help = エースを11と数えた17で、ディーラーがもう1枚引きます。
rules-dealerPeeks = ディーラーがピークする
    .help = アップカードがエースか10点札でブラックジャックなら、あなたがダブルやスプリットをする前にラウンドが終わります。
rules-dealerPlaysAfterBust = バースト後もディーラーが引く
    .help = 結果は変わりませんが、見えるカードが増えます。
rules-maxSplitHands = スプリット
    .help = ペアを最大いくつのハンドに分けられるかです。
    .option =
        { $hands ->
            [1] なし
           *[other] { $hands }ハンドまで
        }
rules-doubleAfterSplit = スプリット後のダブル
    .help = スプリットでできたハンドもダブルできます。
rules-splitUnlikeTens = 10点札はどれもペア
    .help = キングと10のように、10点札どうしならどれでもペアとします。
rules-resplitAces = エースの再スプリット
    .help = スプリットしたエースにまたエースが来たら、もう一度スプリットできます。
rules-hitSplitAces = 分けたエースにも引ける
    .help = これがオフだと、スプリットしたエースには1枚ずつしか配られません。
rules-blackjackPays = BJの配当
    .help = ブラックジャックの配当です。
rules-winPays = ほかの勝ち
    .help = それ以外の勝ちの配当です。
rules-charlie = チャーリー
    .help = バーストせずにこの枚数をそろえると、ディーラーの手に関係なく勝ちです。
    .option =
        { $cards ->
            [0] なし
           *[other] { $cards }枚
        }
rules-least = 下限
    .help = 1ハンドの最初のベットの最低額です。
rules-most = 上限
    .help = 1ハンドの最初のベットの最高額です。ダブルやスプリットでは超えられます。
rules-doubleOn = ダブル
    .help = 最初の2枚が何のときにダブルできるかです。
    .option =
        { $least ->
            [9] ハード9から11
            [10] ハード10か11
           *[other] どの2枚でも
        }
rules-insurance = 保険
    .help = アップカードがエースのとき、ディーラーのブラックジャックに賭けられます。
rules-lateSurrender = レイトサレンダー
    .help = ピークの後、最初の2枚のうちなら、ベットの半分で降りられます。
rules-earlySurrender = アーリー サレンダー
    .help = ピークなしのとき、ディーラーがブラックジャックでも、最初の2枚のうちならベットの半分で降りられます。
    .option =
        { $to ->
            [noCard] なし
            [notAce] エース以外
           *[any] どの相手でも
        }
rules-originalBetOnly = 没収は最初のベットのみ
    .help = ピークなしのとき、ディーラーがブラックジャックなら最初のベットだけを没収し、ダブルやスプリットの分は返します。
rules-row-shuffle = シャッフル
    .value = { $size }枚中{ $cut }枚を配った後、ラウンドの合間に
rules-row-blackjack = ブラックジャックの配当
rules-row-wins = ほかの勝ちの配当
rules-row-double = ダブル
    .value =
        { $least ->
            [9] ハード9から11で
            [10] ハード10か11で
           *[other] どの2枚でも
        }
rules-row-split =
    { $hands ->
        [1] なし
       *[other] { $hands }ハンドまで
    }
rules-row-early-surrender =
    { $to ->
        [noCard] なし
        [notAce] 相手がエース以外なら
       *[any] あり
    }
rules-row-dealers-blackjack = ディーラーのブラックジャックで没収
    .value =
        { $originalBetOnly ->
            [true] 最初のベットのみ
           *[false] すべての賭け金
        }
rules-row-charlie =
    { $cards ->
        [0] なし
       *[other] { $cards }枚
    }
