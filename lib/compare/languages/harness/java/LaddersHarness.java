// Calls a Java solution, given the names of its method and its class, and the number of its
// arguments, which is 0 for a program. See ../README.md.
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

final class LaddersHarness implements Runnable, Thread.UncaughtExceptionHandler {
  private static final long STACK_BYTES = 16L << 20; // Unwinding more would take much memory.
  private static final String PACKAGE = "submission.";
  private static final int NOT_A_SOLUTION = 65;
  private static final int OUT_OF_MEMORY = 66;
  private static final int THREW = 67;

  private final List<Object[]> kept = new ArrayList<>();
  private final PrintStream errors = System.err;
  private final String methodName;
  private final String className;
  private final int argumentCount;
  private Class<?>[] parameters;
  private Object[] answers = {};
  private Method method;
  private final List<Constructor<?>> constructors = new ArrayList<>(); // Outermost class first.

  private LaddersHarness(String methodName, String className, int argumentCount) {
    this.argumentCount = argumentCount;
    this.methodName = methodName;
    this.className = className;
  }

  private void giveUp(int status, String message) {
    errors.println("\n" + message.replace('\n', ' '));
    Runtime.getRuntime().halt(status);
  }

  private boolean fits(Method one) {
    Class<?>[] types = one.getParameterTypes();
    if (!one.getName().equals(methodName)) return false;
    if (argumentCount == 0) return types.length == 1 && types[0] == String[].class;
    if (argumentCount == 1) return types.length == 1 && types[0] == int[][].class;
    return types.length == argumentCount;
  }

  private Method findMethod(Class<?> owner) throws NoSuchMethodException {
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      for (Method one : type.getDeclaredMethods()) {
        if (fits(one)) return one;
      }
    }
    for (Method one : owner.getMethods()) {
      if (fits(one)) return one;
    }
    throw new NoSuchMethodException();
  }

  // An inner class needs an object of the class around it.
  private void findConstructors(Class<?> type) throws NoSuchMethodException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    if (isInner) findConstructors(type.getEnclosingClass());
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                         : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    constructors.add(constructor);
  }

  private void load() {
    String lacks = methodName + (argumentCount == 0 ? "(String[])" : argumentCount == 1 ? "(int[][])" : "");
    try {
      Class<?> owner = Class.forName(PACKAGE + className);
      method = findMethod(owner);
      parameters = method.getParameterTypes();
      method.setAccessible(true);
      lacks = "constructor without parameters for " + className;
      if (!Modifier.isStatic(method.getModifiers())) findConstructors(owner);
    } catch (ReflectiveOperationException absent) {
      giveUp(NOT_A_SOLUTION, "ladders_submission.java defines no " + lacks);
    }
  }

  private Object call(Object[] arguments) throws ReflectiveOperationException {
    Object target = null;
    for (Constructor<?> constructor : constructors) {
      target = target == null ? constructor.newInstance() : constructor.newInstance(target);
    }
    return method.invoke(target, arguments);
  }

  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    Constructor<FileDescriptor> hidden = FileDescriptor.class.getDeclaredConstructor(int.class);
    hidden.setAccessible(true);
    return hidden.newInstance(number);
  }

  // An Integer, an int[] or an int[][].
  private static Object parse(String text) {
    if (!text.startsWith("[")) return Integer.valueOf(text);
    if (text.startsWith("[[")) {
      String[] rows = text.substring(2, text.length() - 2).split("\\],\\[");
      int[][] matrix = new int[rows.length][];
      for (int i = 0; i < rows.length; ++i) matrix[i] = (int[]) parse("[" + rows[i] + "]");
      return matrix;
    }
    if (text.equals("[]")) return new int[0];
    String[] items = text.substring(1, text.length() - 1).split(",");
    int[] list = new int[items.length];
    for (int i = 0; i < items.length; ++i) list[i] = Integer.parseInt(items[i]);
    return list;
  }

  // The words after the command.
  private static Object[] parseAll(String[] words) {
    Object[] values = new Object[words.length - 1];
    for (int i = 0; i < values.length; ++i) values[i] = parse(words[i + 1]);
    return values;
  }

  private static Object copy(Object value, boolean isArray) {
    if (value instanceof Integer) return value;
    if (!isArray) {
      List<Object> list = new ArrayList<>();
      for (int i = 0; i < Array.getLength(value); ++i) list.add(copy(Array.get(value, i), false));
      return list;
    }
    if (value instanceof int[]) return ((int[]) value).clone();
    int[][] rows = ((int[][]) value).clone();
    for (int row = 0; row < rows.length; ++row) rows[row] = rows[row].clone();
    return rows;
  }

  private Object solve(Object[] values) throws Exception {
    Object[] copies = new Object[values.length];
    for (int i = 0; i < values.length; ++i) copies[i] = copy(values[i], parameters[i].isArray());
    return call(copies);
  }

  private static long nanosecondsQueued() {
    try (BufferedReader figures =
             new BufferedReader(new FileReader("/proc/thread-self/schedstat"))) {
      return Long.parseLong(figures.readLine().split(" ")[1]);
    } catch (IOException absent) {
      return 0;
    }
  }

  private long timePasses(int passes) throws Exception {
    answers = new Object[kept.size()];
    long queued = nanosecondsQueued();
    long start = System.nanoTime();
    for (int pass = 0; pass < passes; ++pass) {
      for (int i = 0; i < answers.length; ++i) answers[i] = solve(kept.get(i));
    }
    return System.nanoTime() - start - (nanosecondsQueued() - queued);
  }

  private void serve() throws Exception {
    BufferedReader commands = new BufferedReader(new FileReader(descriptor(4)));
    PrintWriter replies = new PrintWriter(new FileWriter(descriptor(3)), true);
    replies.println("ready");
    for (String line; (line = commands.readLine()) != null;) {
      String[] words = line.split(" ");
      if (words[0].equals("solve"))
        replies.println(solve(parseAll(words)));
      if (words[0].equals("keep"))
        kept.add(parseAll(words));
      if (words[0].equals("time"))
        replies.println(timePasses(Integer.parseInt(words[1])));
      if (words[0].equals("recall")) {
        for (Object answer : answers) replies.println(answer);
        kept.clear();
      }
    }
  }

  private static String place(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      if (frame.getClassName().startsWith(PACKAGE)) {
        return " in " + frame.getFileName() + " (line " + frame.getLineNumber() + ")";
      }
    }
    return "";
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    while (error.getCause() != null
        && (error instanceof InvocationTargetException
            || error instanceof ExceptionInInitializerError)) {
      error = error.getCause();
    }
    giveUp(error instanceof OutOfMemoryError ? OUT_OF_MEMORY : THREW,
        error.toString().replace(PACKAGE, "") + place(error));
  }

  @Override
  public void run() {
    try {
      if (argumentCount == 0) {
        load();
        call(new Object[] {new String[0]});
        System.out.flush();
      } else {
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        load();
        serve();
      }
    } catch (Throwable error) {
      uncaughtException(null, error);
    }
  }

  public static void main(String[] arguments) {
    LaddersHarness harness =
        new LaddersHarness(arguments[0], arguments[1], Integer.parseInt(arguments[2]));
    Thread.setDefaultUncaughtExceptionHandler(harness);
    new Thread(null, harness, "solution", STACK_BYTES).start();
  }
}
