date-weekday = 星期{ date-short-weekday }
date-short-weekday = { $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
date-month = { $month }月
date-short = { date-month }{ $day }日
date-with-weekday = { date-month }{ $day }日 { date-weekday }
date-with-year = { $year }年{ date-month }{ $day }日
date-month-of-year = { $year }年{ date-month }
