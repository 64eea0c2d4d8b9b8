// A real Slurm of one node, on loopback, which the test starts and stops.
#include <arpa/inet.h>
#include <fmt/core.h>
#include <netdb.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "tests/commands/run/runs.hpp"

namespace ladders::test {
namespace {

std::array<int, 2> free_ports() {
  std::array<int, 2> sockets = {socket(AF_INET, SOCK_STREAM, 0), socket(AF_INET, SOCK_STREAM, 0)};
  std::array<int, 2> ports = {};
  for (std::size_t i = 0; i < ports.size(); ++i) {
    sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t length = sizeof address;
    auto* plain = reinterpret_cast<sockaddr*>(&address);
    EXPECT_TRUE(bind(sockets[i], plain, length) == 0 &&
                getsockname(sockets[i], plain, &length) == 0);
    ports[i] = ntohs(address.sin_port);
  }
  for (const int descriptor : sockets) close(descriptor);
  return ports;
}

constexpr std::string_view configuration = R"(ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket={home}/munge/socket
ProctrackType=proctrack/pgid
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
MaxArraySize=50
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/controller.pid
SlurmdPidFile={home}/node.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=localhost Default=YES State=UP
)";

// Slurm's daemons ask in this way, and so do not start on a machine that has only its loopback.
bool has_network_address() {
  addrinfo wanted = {};
  wanted.ai_flags = AI_PASSIVE | AI_ADDRCONFIG;
  wanted.ai_family = AF_INET;
  addrinfo* found = nullptr;
  if (getaddrinfo(nullptr, "0", &wanted, &found) != 0) return false;
  freeaddrinfo(found);
  return true;
}

class Slurm : public Runs {
 protected:
  void SetUp() override {
#ifdef LADDERS_SANITIZED
    GTEST_SKIP() << "the build without sanitizers runs this test";
#endif
    if (run("for p in munged slurmctld slurmd sbatch; do command -v $p || exit; done").status !=
        0) {
      GTEST_SKIP() << "Slurm is not installed: see tools/packages/slurm.txt";
    }
    if (geteuid() != 0) GTEST_SKIP() << "Slurm's daemons need root";
    if (!has_network_address()) GTEST_SKIP() << "Slurm's daemons need a network interface";
    const std::string home = path() / "cluster";
    const std::array<int, 2> ports = free_ports();
    write("cluster/slurm.conf",
          fmt::format(configuration, fmt::arg("host", lines_of(output_of("hostname -s")).at(0)),
                      fmt::arg("controller_port", ports[0]), fmt::arg("node_port", ports[1]),
                      fmt::arg("home", home)));
    setenv("SLURM_CONF", (home + "/slurm.conf").c_str(), 1);
    output_of(
        "chmod 755 .. . cluster; cd cluster; mkdir state spool munge\n"
        "head -c 1024 /dev/urandom >munge/key; chmod 600 munge/key");
    start(
        fmt::format("munged -F --force --key-file={0}/key --socket={0}/socket "
                    "--pid-file={0}/pid --seed-file={0}/seed",
                    home + "/munge"));
    await("test -S cluster/munge/socket");
    start("slurmctld -D");
    start("slurmd -D -N localhost");
    await("sinfo -h -o %t | grep -qx idle");
  }

  void TearDown() override {
    if (daemons_.empty()) return;
    run(with_await("scancel --partition=main; empty() { [ -z \"$(squeue -h)\" ]; }; await empty"));
    for (auto daemon = daemons_.rbegin(); daemon != daemons_.rend(); ++daemon) {
      kill(*daemon, SIGTERM);
      waitpid(*daemon, nullptr, 0);
    }
    unsetenv("SLURM_CONF");
  }

  void start(const std::string& command) {
    const std::string line = fmt::format("exec {} >>{}/cluster/log 2>&1", command, path().string());
    const pid_t child = fork();
    if (child == 0) {
      prctl(PR_SET_PDEATHSIG, SIGTERM);
      execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
      _exit(127);
    }
    ASSERT_GT(child, 0);
    daemons_.push_back(child);
  }

  void await(const std::string& condition) const {
    output_of(with_await("holds() { " + condition + "; }\n" +
                         "await holds || { tail -n 20 cluster/log */slurm/*.log >&2; false; }"));
  }

 private:
  std::vector<pid_t> daemons_;
};

TEST_F(Slurm, KilledAndRequeuedTasksResumeAndMergeToTheCleanBytes) {
  const std::string name = "Ann's \"100%j\" run";
  const std::string quoted = R"('Ann'\''s "100%j" run')";
  const std::string recipe = "ladders run --size 10,40 --count 200k --compress ";
  const std::string submit = recipe + "--checkpoint-every 10ms --slurm 3 -o " + quoted;
  const std::string all_ended = "[ -z \"$(squeue -h)\" ]";
  output_of(recipe + "-o clean");
  EXPECT_THAT(failure_of(recipe + "--slurm 51 -o wide"), HasSubstr("MaxArraySize"));
  failure_of(recipe + "--slurm 2 --sbatch-arg=--partition=absent -o refused", 3);
  EXPECT_EQ(output_of("ls -A refused"), "");

  // The tasks are held, so that each can be caught at work.
  const std::string submitted = output_of(submit + " --sbatch-arg=--hold");
  EXPECT_THAT(submitted, HasSubstr("for shards 0-2"));
  const std::string array =
      std::to_string(std::stoi(submitted.substr(submitted.find("array") + 5)));
  EXPECT_THAT(output_of(submit), Not(HasSubstr("submitted")));
  EXPECT_THAT(failure_of("ladders run --count 300k --slurm 3 --resume " + quoted),
              HasSubstr("another --count"));
  const auto freeze_in_mid_run = [&](int index) {
    return output_of(fmt::format(
        R"(scontrol release {0}_{1}
           while ((SECONDS < 60)); do
             ladders status {2}/shard-{1} 2>/dev/null | grep -qE 'running +[0-9]*[1-9][0-9]*\.' && break
             sleep 0.005
           done
           pid=$(pgrep -f -- '^{3} run .*--shard {1}/3 -o {4}/') && kill -STOP $pid && echo $pid)",
        array, index, quoted, ".*/ladders", path().string()));
  };
  output_of("kill -KILL " + freeze_in_mid_run(1));
  freeze_in_mid_run(2);
  output_of(fmt::format("scontrol requeue {}_2", array));
  await(fmt::format("squeue -h -j {}_2 -o %t | grep -qx PD", array));
  // Slurm delays a restart so that the old credential can lapse. Cutting that delay to nothing
  // risks a launch in the very second of the revocation, which fails.
  output_of("sleep 3");
  output_of(
      fmt::format("scontrol release $(squeue -h -o %i -r | paste -sd,)\n"
                  "scontrol update JobId={}_2 StartTime=now",
                  array));
  await(all_ended);
  EXPECT_THAT(read(name + "/slurm/shard-2.log"), HasSubstr("going on after"));
  EXPECT_THAT(read(name + "/slurm/merge.log"), HasSubstr("shard-1) is unfinished"));

  EXPECT_THAT(output_of(submit), HasSubstr("for shard 1\n"));
  await(all_ended);
  EXPECT_THAT(read(name + "/slurm/shard-1.log"), HasSubstr("going on after"));
  expect_same_results("clean", name);
  EXPECT_THAT(output_of(submit), HasSubstr("nothing was submitted"));

  output_of(R"(ladders run --size 5 --count 99 --slurm 2 -o 'back\slash %j')");
  await(all_ended);
  EXPECT_THAT(read("back\\slash %j/slurm/merge.log"), HasSubstr("99 boards"));
}

}  // namespace
}  // namespace ladders::test
