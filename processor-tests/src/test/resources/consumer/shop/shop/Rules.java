package shop;

import dev.mochiquery.MochiRules;

@MochiRules(RuleTexts.BONUS)
interface Rules {}
