package org.sweepscope.model.results.detail;

import java.util.List;
import java.util.NavigableMap;

/**
 * A server's log.
 *
 * @param source the file's name
 * @param lineAt the index of the first line that was written at each time
 */
public record ServerLog(String source, List<String> lines, NavigableMap<Double, Integer> lineAt) {}
