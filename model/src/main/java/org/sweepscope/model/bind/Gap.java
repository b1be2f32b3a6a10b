package org.sweepscope.model.bind;

/**
 * Something that upstream's launcher supplies and a bound recipe lacks, or has differently.
 *
 * @param fatal the job would fail, or measure something else than upstream's, so it is not submitted
 */
public record Gap(String text, boolean fatal) {}
