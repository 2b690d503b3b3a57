common-between-sentences = { "" }
common-ellipsis = { $label }…
common-and = { $first }と{ $second }
common-then = { $first }、続いて{ $second }
common-money-units =
    { $currency ->
       *[USD] { $whole }ドル
        [GBP] { $whole }ポンド
        [EUR] { $whole }ユーロ
    }
common-money-change =
    { $currency ->
        [GBP] { $part }ペンス
       *[other] { $part }セント
    }
common-money-both = { $units }{ $change }
common-money-before-noun =
    { $currency ->
       *[USD] { $whole }ドル
        [GBP] { $whole }ポンド
        [EUR] { $whole }ユーロ
    }
common-gain = +{ $amount }
common-plus = プラス{ $size }
common-minus = マイナス{ $size }
common-under-one-percent = 1%未満
common-over-99-percent = 99%超
common-percent = { $percent }%
common-less-than = { $amount }未満
common-edge =
    { $side ->
        [player] あなたに{ NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }%有利
        [house] ハウスに{ NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }%有利
       *[neither] 0.01%単位で互角
    }
common-rank =
    { $rank ->
        [A] エース
        [J] ジャック
        [Q] クイーン
        [K] キング
       *[other] { $rank }
    }
common-card =
    { $suit ->
       *[s] スペードの{ $rank }
        [h] ハートの{ $rank }
        [d] ダイヤの{ $rank }
        [c] クラブの{ $rank }
    }
common-a-card =
    { $value ->
        [1] エース
       *[other] { $value }
    }
common-total =
    { $soft ->
        [true] ソフト{ $points }
       *[false] { $points }
    }
common-total-after-cards =
    { $soft ->
        [true] ソフト{ $points }
       *[false] 合計{ $points }
    }
common-cards-and-total = { $cards }、{ $total }
common-match-up = { $total }対{ common-a-card }
common-action-hit = ヒット
    .advice = ヒット
    .verb = ヒット
    .done = ヒット
common-action-stand = スタンド
    .advice = スタンド
    .verb = スタンド
    .done = スタンド
common-action-double = ダブル
    .advice = ダブル
    .verb = ダブル
    .done = ダブル
common-action-split = スプリット
    .advice = スプリット
    .verb = スプリット
    .done = スプリット
common-action-surrender = サレンダー
    .advice = サレンダー
    .verb = サレンダー
    .done = サレンダー
common-action-insure = 保険あり
    .advice = 保険をかける
    .verb = 保険あり
    .done = 保険あり
common-action-decline = 保険なし
    .advice = 保険を断る
    .verb = 保険なし
    .done = 保険なし
common-saved = 「{ $file }」として保存しました。
common-saved-in = フォルダ「{ $folder }」に「{ $file }」として保存しました。
common-not-saved = 何も保存していません。
common-game = Vegas Blackjack
common-yes = はい
common-no = いいえ
common-none = なし
common-cancel = キャンセル
common-comma = { $first }、{ $second }
common-sentence = { CAPITALISED($text) }。
common-capitalised = { CAPITALISED($text) }
common-switched =
    { $on ->
        [true] { $name }、オン。
       *[false] { $name }、オフ。
    }
common-table-name =
    { $id ->
        [vegas] ベガス1994
        [blindfold] 目隠し
        [deal] コード勝負
        [daily] 日替わり勝負
        [tournament] トーナメント
        [tour-saloon] おがくず酒場
        [tour-gold] ぬか喜び金山
        [tour-sabot] プチ・サボ
        [tour-riverboat] チャーリーの蒸気船
        [tour-flag] 白旗城
        [tour-deck] ラストデッキ
        [strip] ストリップ地区
        [downtown] ダウンタウン
        [atlantic-city] アトランティックシティ
        [european] ヨーロピアン
        [six-to-five] 1デッキ6対5
       *[other] { $name }
    }
common-untitled = 名称未設定
common-player-name =
    { $who ->
       *[slim] スリム
        [dot] ドット
        [doc] ドク
        [ruby] ルビー
        [lou] ルー
        [mei] メイ
        [otis] オーティス
        [vera] ヴェラ
    }
common-odds =
    { $pays ->
        [1] 1対1
        [1.2] 6対5
       *[1.5] 3対2
        [2] 2対1
    }
common-disk-cause =
    { $cause ->
        [ENOSPC] ディスクに空きがない
        [EDQUOT] ディスクに空きがない
        [EROFS] フォルダが読み出し専用になっている
        [EACCES] アクセス権がない
        [EPERM] アクセス権がない
        [EBUSY] ほかのプログラムがファイルを使っている
        [EISDIR] 同じ名前のフォルダがある
        [ENOENT] フォルダが見つからない
       *[other] ディスクエラー（{ $cause }）が起きた
    }
common-card-face-down = 伏せたカード
common-stars = 星{ $most }個中{ $won }個
common-failed = うまくいきませんでした。ゲームは元のままです。
common-save-dialog = システムの保存ウインドウを開きます。この音声では読めません。Escキーでキャンセルできます。
common-window-outdated = ゲームが変わったため、「{ $window }」を閉じました。
common-colon = { $name }：{ $value }
common-semicolon = { $first }、{ $second }
