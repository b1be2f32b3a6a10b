package org.sweepscope.model.results;

/**
 * One imported row, as it was written.
 *
 * @param number its place in {@code source}, from 1
 * @param original JSON text
 */
public record StoredRow(long importId, String source, long number, String kind, String shape, String original) {}
