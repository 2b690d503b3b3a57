problem-noAmount = 25のように、金額を入力してください。
problem-betOfNothing = ベットは1以上にしてください。
problem-negativeAmount = 「{ $typed }」はマイナスです。
problem-notAnAmount = 「{ $typed }」は金額ではありません。25や1000のように、数字で入力してください。
problem-doubtfulMark =
    { $mark ->
        [comma] 「{ $typed }」のカンマは、位取りとも小数点とも取れます。25や1000のように、数字だけで入力してください。
       *[point] 「{ $typed }」のピリオドは、位取りとも小数点とも取れます。25や1000のように、数字だけで入力してください。
    }
problem-amountTooLarge = 「{ $typed }」は多すぎます。上限は999,999,999です。
problem-fractionalBet = 「{ $typed }」には端数があります。整数でベットしてください。
problem-badBankroll = 所持金：{ $why }
problem-notACard = 「{ $typed }」はカードではありません。A、2から10、T、J、Q、Kを使ってください。8sのように、スートの文字も付けられます。
problem-tooManyOfCard = 「{ $typed }」が多すぎます。このシューには{ $inShoe }枚しかありません。
problem-no-count =
    { $step ->
       *[1] 2や-3のように、整数を入力してください。
        [0.5] 2や1.5のように、0.5刻みの数を入力してください。
        [0.25] 0.75のように、0.25刻みの数を入力してください。
    }
problem-count-too-large = 「{ $typed }」は大きすぎます。カウントはマイナス{ $most }から{ $most }までです。
problem-not-a-count = 「{ $typed }」は使えません。{ problem-no-count }
problem-options-unused = 起動オプションは使いませんでした。
problem-optionEmpty = --{ $option }には値が必要です。
problem-optionTooLong = --{ $option }が上限の{ $most }文字を超えています。
problem-badSeats = --{ $option }は{ $least }から{ $most }までの整数にしてください。「{ $typed }」は使えません。
problem-tooManySeats = --spots={ $spots }と--others={ $others }には{ $needed }席必要ですが、テーブルは{ $seats }席です。
problem-notWithDeal = コード勝負は全員共通なので、--dealと--{ $option }は一緒に使えません。
problem-unknownTable = 「{ $typed }」というテーブルはありません。あるのは{ $known }です。
problem-unknownLanguage = コードが「{ $typed }」の言語はありません。使えるコードは{ $known }です。
problem-noSuchTable = そのテーブルはもうありません。
problem-tableChanged = その間に別のゲームが開かれたため、何も変更していません。
problem-noName = テーブルに名前を付けてください。
problem-nameTooLong = 名前は{ $most }文字までです。
problem-nameTaken = 「{ $name }」というテーブルはすでにあります。
problem-roundOpenAt = 削除する前に、「{ $name }」のラウンドを終えてください。
problem-surrenderNeedsPeek = レイトサレンダーには、ディーラーのピークが必要です。
problem-originalBetNeedsNoPeek = 没収を最初のベットだけにできるのは、ディーラーがピークしない場合だけです。
problem-earlySurrenderNeedsNoPeek = アーリーサレンダーは、ディーラーがピークしない場合にだけ使えます。
problem-tooManyTables = 自作のテーブルは{ $most }卓までです。どれかを削除して空きを作ってください。
problem-builtInTable = 変更や削除ができるのは、自作のテーブルだけです。
problem-casinoShut = 先に「{ $name }」で目標を達成してください。
problem-noCode = 言葉や日付などのコードを入力してください。
problem-codeTooLong = 勝負のコードは{ $most }文字までです。
problem-codeNotOneLine = 勝負のコードに、改行やタブは使えません。
problem-firstTryCounts = 記録されるのは初回なので、この勝負は最後までプレイしてください。
problem-noDealResult = 先に勝負を終えてください。
problem-nothingToDecide = 今は決めることがありません。ディールの後で聞いてください。
problem-noIndices = あなたのシステムには、このテーブルでのインデックスがありません。
problem-coachStopped = 答えが出る前にコーチが止まりました。ゲームは元のままなので、もう一度聞いてください。
problem-labFileUnread = ラボの以前の実行を読み込めなかったため、最初から始めます。以前の実行は「{ $file }」としてデータフォルダに残してあります。
problem-not-whole-dollars = ドル単位で、1以上の整数を入力してください。
problem-labStopped = ラボのシミュレータが途中で止まりました。ゲームは元のままなので、もう一度実行してください。
problem-recordStopped = 読み込みの処理が止まったため、記録を読めませんでした。
problem-recordIsNewer = 記録は新しいバージョンのVegas Blackjackのものなので、手を付けていません。
problem-recordDamaged = 履歴が壊れています。やり直すと、読めるラウンドをすべて復元します。
problem-recordImporting = 以前の履歴の取り込みが終わるまで、記録は変更できません。
problem-recordUnreadable = { common-disk-cause }ため、履歴のファイルhistory.sqliteを読み込めませんでした。
problem-recordNotChanged = { common-disk-cause }ため、記録は変更していません。
problem-gameUnsaved = ゲームを保存できない間は、記録を変更できません。
problem-nothingCleared = ゲームを起動してから、記録は消去されていません。
problem-noSuchRound = 第{ $round }ラウンドは記録にありません。
problem-zoomInFullScreen = 拡大や縮小をするには、フルスクリーンを解除してください。
problem-largestSize = この画面では、これ以上大きくできません。「大きな文字」をお試しください。
problem-smallestSize = これがいちばん小さいサイズです。
problem-nothingToShare = シェアできるブラックジャックやチャーリーの勝ちがありません。
problem-noBrowser = ブラウザを開けませんでした。
problem-fileNotSaved = { common-disk-cause }ため、「{ $file }」を保存できませんでした。
problem-notADate = 「{ $typed }」は日付ではありません。2026-12-29のように、年、月、日を入力してください。
problem-dayToCome = { $day }の日替わり勝負は、まだ出ていません。
problem-notWithDaily = その日のハンドは全員共通なので、--dailyと--{ $option }は一緒に使えません。
problem-notWithTournament = テーブル全体がコードで決まるので、--tournamentと--{ $option }は一緒に使えません。
problem-noHints = その日の初回は、ヒントも戦略表もパレットも使えません。2回目からは使えます。
problem-noPlayerName = 全員に名前を付けてください。
problem-playerNameTooLong = 「{ $name }」は長すぎます。ここでの名前は{ $most }文字までです。
problem-namesAlike = 「{ $name }」は、テーブルのほかの人とまぎらわしい名前です。違う響きの名前にしてください。
