package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;

/** The runtime's classes, by name: the processor does not depend on the runtime. */
public final class RuntimeClass {
    public static final ClassName CHECKS = named("Checks");
    public static final ClassName CHUNKS = named("Chunks");
    public static final ClassName COLUMNS = named("Columns");
    public static final ClassName CONTEST = named("Contest");
    public static final ClassName CURSOR = named("Cursor");
    public static final ClassName DATES = named("Dates");
    public static final ClassName DECIMAL_KEYS = named("DecimalKeys");
    public static final ClassName DECIMAL_SUM = named("DecimalSum");
    public static final ClassName DECIMALS = named("Decimals");
    public static final ClassName ENTRY_TEST = named("EntryTest");
    public static final ClassName EXCEPTION = named("MochiQueryException");
    public static final ClassName FLOATS = named("Floats");
    public static final ClassName FRAMES = named("Frames");
    public static final ClassName GROUP_MEMO = named("GroupMemo");
    public static final ClassName INTS = named("Ints");
    public static final ClassName JOIN_INDEX = named("JoinIndex");
    public static final ClassName LAZY = named("Lazy");
    public static final ClassName LIKE_PATTERN = named("LikePattern");
    public static final ClassName LISTS = named("Lists");
    public static final ClassName LONG_KEYS = named("LongKeys");
    public static final ClassName LONG_SORT_KEY = named("LongSortKey");
    public static final ClassName LOOKUPS = named("Lookups");
    public static final ClassName MASKS = named("Masks");
    public static final ClassName NEW_FACTS = named("NewFacts");
    public static final ClassName OBJECT_KEYS = named("ObjectKeys");
    public static final ClassName OBJECT_MERGE_KEYS = named("ObjectMergeKeys");
    public static final ClassName OBJECT_SORT_KEY = named("ObjectSortKey");
    public static final ClassName OPERATOR = named("Operator");
    public static final ClassName PANE = named("Pane");
    public static final ClassName PARALLEL_SORTER = named("ParallelSorter");
    public static final ClassName RANGE_INDEX = named("RangeIndex");
    public static final ClassName RANGE_SEARCH = named("RangeSearch");
    public static final ClassName RANKS = named("Ranks");
    public static final ClassName REDUCTION = named("Reduction");
    public static final ClassName REDUCTION_INPUT = named("ReductionInput");
    public static final ClassName REDUCTION_KEY = named("ReductionKey");
    public static final ClassName RELATION = named("Relation");
    public static final ClassName RELATION_INDEX = named("RelationIndex");
    public static final ClassName RESULT_LIST = named("ResultList");
    public static final ClassName ROUNDING = named("Rounding");
    public static final ClassName ROW_INDEX = named("RowIndex");
    public static final ClassName SAMPLES = named("Samples");
    public static final ClassName SCALED = named("Scaled");
    public static final ClassName SELECTION = named("Selection");
    public static final ClassName SIEVE = named("Sieve");
    public static final ClassName SLOT_MEMO = named("SlotMemo");
    public static final ClassName SORTER = named("Sorter");
    public static final ClassName SORT_ORDER = named("SortOrder");
    public static final ClassName STRINGS = named("Strings");
    public static final ClassName TABLE = named("Table");
    public static final ClassName TIMES = named("Times");
    public static final ClassName TOP_K = named("TopK");
    public static final ClassName TUPLE = named("Tuple");
    public static final ClassName WINDOW = named("Window");
    public static final ClassName WINDOWING = named("Windowing");
    public static final ClassName WINDOWS = named("Windows");

    public static final ClassName STREAMS = ClassName.get("dev.mochiquery.stream", "Streams");

    public static final ClassName DATA_TYPE = forFiles("DataType");
    public static final ClassName FIELD = forFiles("Field");
    public static final ClassName KIND = forFiles("Kind");
    public static final ClassName OPTIONS = forFiles("Options");
    public static final ClassName ROW_READER = forFiles("RowReader");
    public static final ClassName ROW_WRITER = forFiles("RowWriter");
    public static final ClassName VALUES = forFiles("Values");

    private RuntimeClass() {}

    public static ClassName named(String simpleName) {
        return ClassName.get("dev.mochiquery.runtime", simpleName);
    }

    private static ClassName forFiles(String simpleName) {
        return ClassName.get("dev.mochiquery.io", simpleName);
    }
}
