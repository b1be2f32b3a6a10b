package org.sweepscope.model.results;

/**
 * How accurately one deployment answered one task.
 *
 * @param task such as {@code gsm8k}
 * @param score from 0 to 1
 * @param conc 0 where the source does not state it
 */
public record EvalScore(double score, String task, Deployment deployment, int conc, Run run) {}
